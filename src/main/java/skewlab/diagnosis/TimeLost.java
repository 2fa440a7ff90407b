package skewlab.diagnosis;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;
import skewlab.base.Units;
import skewlab.run.Rows;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.shuffle.Schedule;

/**
 * What a finding cost, estimated by replaying the stage's tasks in their order.
 *
 * @param replayedMillis the stage as it was, on its cores
 * @param evenMillis the same with the finding put right
 * @param doubledMillis the stage as it was, on twice the cores
 * @param evenDoubledMillis on twice the cores, with the finding put right
 * @param longestMillis its longest task, which no number of cores can shorten
 * @param atLeast whether a task had not finished, so that the truth is worse
 */
public record TimeLost(
    int cores,
    long replayedMillis,
    long evenMillis,
    long doubledMillis,
    long evenDoubledMillis,
    long longestMillis,
    boolean atLeast) {

  public long millis() {
    return Math.max(0, replayedMillis - evenMillis);
  }

  static TimeLost of(Facts facts, Judgement judgement) {
    Partitions partitions = facts.partitions;
    int[] order = Replay.inLaunchOrder(partitions);
    Set<Integer> culprits = new HashSet<>(judgement.culprits().rows());
    Verdict verdict = judgement.finding().verdict();
    long[] actual = Rows.values(order, partitions::wallMillis);
    long[] even = actual.clone();
    long excess = 0;
    for (int i = 0; i < order.length; i++) {
      if (culprits.contains(order[i])) {
        long own =
            verdict == Verdict.GC_PRESSURE
                ? facts.tasks.get(TaskField.GC_TIME, order[i])
                : partitions.millis(order[i]) - facts.typical.millis();
        own = Math.max(0, Math.min(own, actual[i]));
        even[i] -= own;
        excess += own;
      }
    }
    // Skewed data still has to be processed somewhere. Time lost to a bad machine or GC does not.
    long share = verdict.isDataSkew() ? excess / order.length : 0;
    Arrays.setAll(even, i -> even[i] + share);
    int cores = Cores.of(partitions);
    return new TimeLost(
        cores,
        new Schedule(actual, cores).stageMillis(),
        evenTime(even, cores, verdict),
        new Schedule(actual, 2L * cores).stageMillis(),
        evenTime(even, 2L * cores, verdict),
        LongStream.of(actual).max().orElse(0),
        judgement.culprits().rows().stream()
            .anyMatch(row -> facts.tasks.state(row) != TaskState.SUCCEEDED));
  }

  /** Data that is spread evenly can also be cut into a task for every core. */
  private static long evenTime(long[] even, long cores, Verdict verdict) {
    return verdict.isDataSkew() && even.length < cores
        ? LongStream.of(even).sum() / cores
        : new Schedule(even, cores).stageMillis();
  }

  Note note(Verdict verdict) {
    if (atLeast) {
      return new Note(
          Note.Topic.CORES,
          millis() < Thresholds.EXCESS_MILLIS
              ? "The time lost is not known yet"
              : "At least " + Words.time(millis()) + " lost",
          "The task did not finish, so it needs more than "
              + Words.time(longestMillis)
              + " on any number of cores. Time lost is estimated only up to when it was last"
              + " seen.");
    }
    String cause =
        verdict.isDataSkew() ? "the skew" : verdict == Verdict.GC_PRESSURE ? "the GC" : "the delay";
    String doubled =
        " On "
            + Units.whole(2L * cores)
            + " it would take "
            + Words.time(doubledMillis)
            + ", or "
            + Words.time(evenDoubledMillis)
            + " without "
            + cause
            + ". No number of cores beats the longest task's "
            + Words.time(longestMillis)
            + ".";
    String onCores = " on " + Units.counted(cores, "core");
    String lost = Words.time(millis()) + " of " + Words.time(replayedMillis);
    return millis() < 0.1 * replayedMillis
        ? new Note(
            Note.Topic.CORES,
            "Little time lost" + onCores,
            "An estimated " + lost + ", since other tasks kept the cores busy." + doubled)
        : new Note(
            Note.Topic.CORES,
            "About " + lost + " lost",
            "Without "
                + cause
                + ", it would take an estimated "
                + Words.time(evenMillis)
                + onCores
                + "."
                + doubled);
  }
}
