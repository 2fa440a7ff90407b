package skewlab.diagnosis;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;
import skewlab.base.Units;
import skewlab.run.Rows;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.shuffle.Scheduling;

/**
 * What a finding cost, estimated by replaying the stage's tasks in their order.
 *
 * @param replayedMillis the stage as it was, on its cores
 * @param evenMillis the same with the finding put right
 * @param doubledMillis the stage as it was, on twice the cores
 * @param longestMillis its longest task, which no number of cores can shorten
 * @param atLeast whether a task had not finished, so that the truth is worse
 */
public record TimeLost(
    int cores,
    long replayedMillis,
    long evenMillis,
    long doubledMillis,
    long longestMillis,
    boolean atLeast) {

  public long millis() {
    return Math.max(0, replayedMillis - evenMillis);
  }

  static TimeLost of(Facts facts, Judgement judgement) {
    Partitions partitions = facts.partitions;
    int[] order = Rows.sorted(partitions.all(), row -> facts.tasks.get(TaskField.LAUNCH_TIME, row));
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
        Scheduling.stageTime(actual, cores),
        verdict.isDataSkew() && order.length < cores
            ? LongStream.of(actual).sum() / cores
            : Scheduling.stageTime(even, cores),
        Scheduling.stageTime(actual, 2L * cores),
        LongStream.of(actual).max().orElse(0),
        judgement.culprits().rows().stream()
            .anyMatch(row -> facts.tasks.state(row) != TaskState.SUCCEEDED));
  }

  Note note() {
    String onCores = "On " + Units.counted(cores, "core");
    String doubled =
        " Twice the cores would take "
            + Words.time(doubledMillis)
            + ", and no number beats the longest task's "
            + Words.time(longestMillis)
            + ".";
    if (atLeast) {
      return new Note(
          Note.Topic.CORES,
          millis() < Thresholds.EXCESS_MILLIS
              ? "The log cannot show the time lost"
              : "At least " + Words.time(millis()) + " lost",
          "Estimated up to the log's last event. The task did not finish, so it needs more than "
              + Words.time(longestMillis)
              + " on any number of cores.");
    }
    if (millis() < 0.1 * replayedMillis) {
      return new Note(
          Note.Topic.CORES,
          "Little time lost on " + Units.counted(cores, "core"),
          "Estimated at "
              + Words.time(millis())
              + " of "
              + Words.time(replayedMillis)
              + ": other work kept the cores busy."
              + doubled);
    }
    return new Note(
        Note.Topic.CORES,
        "About " + Words.time(millis()) + " of " + Words.time(replayedMillis) + " lost",
        onCores + ", even tasks would take an estimated " + Words.time(evenMillis) + "." + doubled);
  }
}
