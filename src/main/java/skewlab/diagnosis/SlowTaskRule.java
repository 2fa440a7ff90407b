package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import skewlab.base.Units;
import skewlab.run.Rows;
import skewlab.run.TaskField;

/** Explains tasks that are slow without being big. */
final class SlowTaskRule {
  private static final String LESS_GARBAGE =
      "Give each task more memory (more per executor, or fewer cores on it), cache less, or use"
          + " more and smaller partitions. Salting will not help.";
  private static final double GC_SHARE = 1.0 / 3;

  private final Facts facts;
  private final Partitions partitions;
  private final Typical typical;

  private SlowTaskRule(Facts facts) {
    this.facts = facts;
    partitions = facts.partitions;
    typical = facts.typical;
  }

  static Optional<Judgement> judge(Facts facts) {
    Partitions partitions = facts.partitions;
    int[] finished = partitions.finished();
    if (finished.length == 0
        || partitions.millis(Rows.largest(finished, partitions::millis))
            < Thresholds.EXCESS_MILLIS) {
      return Optional.empty();
    }
    SlowTaskRule rule = new SlowTaskRule(facts);
    return SlowPlaces.find(
            facts,
            row ->
                (long) (partitions.millis(row) / facts.typical.timesLarger(partitions.load(row))))
        .map(rule::slowPlace)
        .or(rule::slowTasks)
        .or(rule::gcEverywhere);
  }

  private Optional<Judgement> slowTasks() {
    int[] slow =
        typical.among() < 2
            ? new int[0]
            : Rows.where(
                partitions.finished(), row -> facts.isTooSlowFor(partitions.load(row), row));
    if (slow.length == 0) {
      return Optional.empty();
    }
    Culprits culprits = Culprits.slowestFirst(partitions, slow, Measure.BYTES);
    int row = culprits.worst();
    long excess = partitions.millis(row) - typical.millis();
    List<String> evidence =
        new ArrayList<>(List.of(facts.taskSentence(row), facts.medianSentence()));
    if (slow.length > 1) {
      evidence.add(Units.counted(slow.length - 1, "more task") + " ran slow too.");
    }
    if (2 * metric(TaskField.GC_TIME, row) >= excess) {
      return Optional.of(gcInTasks(culprits, evidence));
    }
    String ran =
        "One task ran "
            + Words.times(partitions.millis(row), typical.millis())
            + " as long as the median";
    long fetchWait = metric(TaskField.FETCH_WAIT_TIME, row);
    if (2 * fetchWait >= excess) {
      evidence.add("It waited " + Words.time(fetchWait) + " for other executors' shuffle blocks.");
      return straggler(
          culprits,
          ran + ", waiting for shuffle data",
          evidence,
          "Check the network, and the disks and GC of the executors or shuffle service that served"
              + " it. Salting will not help.");
    }
    evidence.add(whereTimeWent(row));
    boolean sized =
        Rows.sum(partitions.finished(), r -> partitions.bytes(r) + partitions.rows(r)) > 0;
    if (!sized) {
      evidence.add("No task reports what it read, so uneven data cannot be ruled out.");
    }
    long written = rowsWritten(row);
    long medianWritten = partitions.median(this::rowsWritten);
    if (written >= Thresholds.TINY_ROWS && Thresholds.isBig(written, medianWritten)) {
      evidence.add(
          "It wrote "
              + Measure.ROWS.format(written)
              + ", against a median of "
              + Measure.ROWS.format(medianWritten)
              + ": look for an explode or a flatMap.");
    }
    return straggler(
        culprits,
        ran + (sized ? ", and its data does not explain it" : ""),
        evidence,
        NextSteps.LOOK_INSIDE);
  }

  private long rowsWritten(int row) {
    return metric(TaskField.SHUFFLE_WRITE_ROWS, row) + metric(TaskField.OUTPUT_ROWS, row);
  }

  private String whereTimeWent(int row) {
    long cpuMillis = metric(TaskField.CPU_NANOS, row) / 1_000_000;
    String unexplained = "Neither GC, fetch wait nor one executor explains it";
    if (cpuMillis == 0) {
      return unexplained + ".";
    }
    return unexplained
        + ". Its JVM thread was on a CPU for "
        + Words.share(cpuMillis, partitions.millis(row))
        + " of the time"
        + (2 * cpuMillis < partitions.millis(row)
            ? ", so it mostly waited: for I/O, a lock, Python or a free core."
            : ", so it was computing.");
  }

  private static Optional<Judgement> straggler(
      Culprits culprits, String headline, List<String> evidence, String nextStep) {
    return Optional.of(
        Judgement.measured(
            Verdict.STRAGGLER, culprits, headline, evidence, Thresholds.SLOW, nextStep));
  }

  private Judgement gcInTasks(Culprits culprits, List<String> evidence) {
    int row = culprits.worst();
    long gc = metric(TaskField.GC_TIME, row);
    evidence.add(
        "Executor "
            + facts.tasks.place(row).executor()
            + " spent "
            + Words.time(gc)
            + " collecting garbage meanwhile.");
    return Judgement.measured(
        Verdict.GC_PRESSURE,
        culprits,
        "The slowest task spent "
            + Words.share(gc, partitions.millis(row))
            + " of its "
            + Words.time(partitions.millis(row))
            + " in garbage collection",
        evidence,
        Thresholds.SLOW + " GC is the cause when it is half of the excess.",
        LESS_GARBAGE);
  }

  private Judgement slowPlace(SlowPlaces.Found place) {
    Culprits culprits = place.culprits();
    int row = culprits.worst();
    List<String> evidence = new ArrayList<>();
    evidence.add(
        Words.capitalized(place.name())
            + " ran "
            + Units.counted(culprits.rows().size(), "task")
            + " at a median of "
            + Words.time(place.millis())
            + ", against "
            + Words.time(place.othersMillis())
            + " elsewhere, for the same data.");
    evidence.add(facts.taskSentence(row));
    if (2 * metric(TaskField.GC_TIME, row) >= partitions.millis(row) - place.othersMillis()) {
      return gcInTasks(culprits, evidence);
    }
    return Judgement.measured(
        Verdict.SLOW_EXECUTOR,
        culprits,
        "Tasks on "
            + place.name()
            + " ran "
            + Words.times(place.millis(), place.othersMillis())
            + " as long, with no more data",
        evidence,
        "An executor or host is slow when its tasks, at least two, take 3× the time of those on"
            + " the median executor and 1 s more, allowing for their data and for warm-up.",
        "Check "
            + facts.tasks.place(row).host()
            + " for a bad disk, swapping or a busy neighbour. spark.speculation reruns its tasks"
            + " elsewhere. Salting will not help.");
  }

  private Optional<Judgement> gcEverywhere() {
    int[] finished = partitions.finished();
    long gc = Rows.sum(finished, row -> metric(TaskField.GC_TIME, row));
    long total = Rows.sum(finished, partitions::millis);
    int[] collecting =
        Rows.where(
            finished, row -> metric(TaskField.GC_TIME, row) >= GC_SHARE * partitions.millis(row));
    // One pause during warm-up is charged to every task of the first wave.
    if (gc < GC_SHARE * total
        || 2 * collecting.length < finished.length
        || gc / Cores.of(partitions) < Thresholds.EXCESS_MILLIS) {
      return Optional.empty();
    }
    return Optional.of(
        Judgement.measured(
            Verdict.GC_PRESSURE,
            Culprits.slowestFirst(partitions, collecting, Measure.BYTES),
            "Tasks spent " + Words.share(gc, total) + " of their time in garbage collection",
            List.of(
                "GC took " + Words.time(gc) + " of " + Words.time(total) + " of task time.",
                facts.medianSentence()),
            "GC is the cause when it takes a third of the time, in all and in half of the tasks,"
                + " and 1 s on each core.",
            LESS_GARBAGE));
  }

  private long metric(TaskField field, int row) {
    return facts.tasks.get(field, row);
  }
}
