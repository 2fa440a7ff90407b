package skewlab.diagnosis;

import java.util.List;
import java.util.Optional;
import skewlab.base.Units;
import skewlab.run.Quantiles;
import skewlab.run.TaskField;

/** Finds stages with too few tasks to have a median, each of them too large. */
final class OneTaskRule {
  private static final long LARGE_SHUFFLE_BYTES = 64L << 20;
  private static final long LONG_MILLIS = 5000;
  private static final long LARGE_INPUT_BYTES = 512L << 20;

  private OneTaskRule() {}

  static Optional<Judgement> judge(Facts facts) {
    int[] all = facts.partitions.all();
    if (facts.stage.info().partitions() != all.length || !facts.partitions.numbersAreKnown()) {
      return Optional.empty();
    }
    return all.length == 1 ? oneTask(facts, all[0]) : fewAfterCoalescing(facts);
  }

  private static Optional<Judgement> oneTask(Facts facts, int row) {
    boolean finished = facts.tasks.isMeasured(row);
    Load shuffled =
        finished || !facts.partitions.readsShuffle()
            ? facts.partitions.shuffleRead(row)
            : facts.lineage.writtenFor(facts.stage).stream()
                .map(Lineage.Written::total)
                .reduce(Load.NONE, Load::plus);
    long millis = facts.partitions.millis(row);
    Culprits culprits = new Culprits(List.of(row), Measure.BYTES, finished ? null : shuffled, null);
    String took = finished ? ", and took " + Words.time(millis) : ", and has not finished";
    boolean large =
        shuffled.bytes() >= LARGE_SHUFFLE_BYTES
            ? millis >= Thresholds.EXCESS_MILLIS || !finished
            : shuffled.bytes() >= Thresholds.EXCESS_BYTES && millis >= LONG_MILLIS;
    if (large && isMoreThanAqeMerges(facts, shuffled.bytes())) {
      return Optional.of(
          Judgement.measured(
              Verdict.SINGLE_TASK,
              culprits,
              "One task got the whole shuffle of " + Words.bytes(shuffled.bytes()) + took,
              List.of("The stage has one partition, which holds " + shuffled + ".", why(facts)),
              "A stage of one task is skewed when it reads 64 MiB of shuffle in 1 s or more, or"
                  + " 16 MiB in 5 s or more, and that is more than AQE merges on purpose.",
              "Look for a window with no PARTITION BY, a large LIMIT, repartition(1), coalesce(1)"
                  + " or a key with one value. Give the work a key to split by, or shrink the data"
                  + " first."));
    }
    long input = facts.tasks.get(TaskField.INPUT_BYTES, row);
    if (finished
        && input >= LARGE_INPUT_BYTES
        && millis >= LONG_MILLIS
        && isUnsplit(facts, input)) {
      return Optional.of(
          Judgement.measured(
              Verdict.INPUT_SKEW,
              culprits,
              "One task read all " + Words.bytes(input) + " of the input" + took,
              List.of(facts.taskSentence(row), "The input was not split, or was coalesced to one."),
              "A stage of one task has input skew when it reads 512 MiB, and twice"
                  + " spark.sql.files.maxPartitionBytes, in 5 s or more.",
              NextSteps.SPLIT_INPUT));
    }
    return Optional.empty();
  }

  private static boolean isUnsplit(Facts facts, long inputBytes) {
    return inputBytes / 2 > facts.stage.settings().bytes("spark.sql.files.maxPartitionBytes", 0);
  }

  private static String why(Facts facts) {
    if (facts.plan.isCoalesced()) {
      return "AQE merged the other partitions away, so nearly all rows share one key.";
    }
    return facts.plan.isSinglePartition()
        ? "The plan asks for it, with Exchange SinglePartition."
        : "The job asked for one partition.";
  }

  private static boolean isMoreThanAqeMerges(Facts facts, long bytes) {
    return !facts.plan.isCoalesced() || bytes > 1.5 * facts.aqeSettings().advisoryBytes();
  }

  /** AQE drops empty partitions. Tasks larger than it would merge are single partitions. */
  private static Optional<Judgement> fewAfterCoalescing(Facts facts) {
    Partitions partitions = facts.partitions;
    int[] tasks = partitions.finished();
    int planned = facts.plan.hashPartitions();
    if (!facts.plan.isCoalesced()
        || tasks.length != partitions.all().length
        || 2L * tasks.length >= planned
        || facts.application.vendor().isPresent()
        || facts.typical.millis() < Thresholds.EXCESS_MILLIS
        || tasks.length >= facts.stage.clusterCores()) {
      return Optional.empty();
    }
    long smallest = Quantiles.of(tasks, partitions::bytes).min();
    if (smallest < Thresholds.EXCESS_BYTES || !isMoreThanAqeMerges(facts, smallest)) {
      return Optional.empty();
    }
    Culprits culprits = Culprits.slowestFirst(partitions, tasks, Measure.BYTES);
    return Optional.of(
        Judgement.measured(
            Verdict.FEW_KEYS,
            culprits,
            "Only "
                + tasks.length
                + " of "
                + Units.counted(planned, "partition")
                + " hold the data",
            List.of(
                facts.taskSentence(culprits.worst()),
                "Each task is larger than AQE would merge, so each is one partition and the rest"
                    + " were all but empty."),
            "After AQE's merging, there are too few keys when there are fewer tasks than cores and"
                + " than half the partitions, each over 1.5× the advisory size and 16 MiB.",
            NextSteps.MORE_KEYS));
  }
}
