package skewlab.chart;

import java.util.Locale;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.diagnosis.Load;
import skewlab.diagnosis.Measure;
import skewlab.diagnosis.Partitions;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.TimeLost;
import skewlab.diagnosis.Verdict;
import skewlab.diagnosis.Words;
import skewlab.run.Quantiles;
import skewlab.run.Rows;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.run.Tasks;

/** The sentences above a stage's charts and the labels in them, each computed from its tasks. */
public final class ChartWords {
  private static final Pattern BEFORE_UNIT =
      Pattern.compile("(?<=\\d) (?=([KMGT]iB|B|[kM]|ms|s|min|h)\\b)");

  private final StageDiagnosis stage;
  private final Partitions partitions;
  private final Tasks tasks;
  private final int[] rows;

  ChartWords(StageDiagnosis stage) {
    this.stage = stage;
    partitions = stage.partitions();
    tasks = stage.stage().tasks();
    rows = partitions.all();
  }

  /** Keeps each number on the same line as its unit. */
  public static String unbroken(String text) {
    return BEFORE_UNIT.matcher(text).replaceAll("\u00a0");
  }

  /** A caption's ending, where the chart has a size that was worked out and not measured. */
  String sizeCertainty() {
    return stage.finding().certainty() == Certainty.ESTIMATED ? ", estimated" : "";
  }

  /** Short where it must share a narrow card's line with more. */
  String sizesCaption(Measure measure) {
    boolean roomy = sizeCertainty().isEmpty() && stage.culprits().join() == null;
    return sizeName(measure) + (roomy ? " per " + noun() : sizeCertainty());
  }

  String noun() {
    return partitions.noun();
  }

  String sizeName(Measure measure) {
    return switch (measure) {
      case BYTES -> partitions.readsShuffle() ? "Shuffle read" : "Input";
      case ROWS -> "Rows read";
      case JOIN_ROWS -> "Rows joined";
    };
  }

  String sizes(Measure measure) {
    IntToLongFunction size = row -> stage.size(measure, row);
    long total = Rows.sum(rows, size);
    String what =
        measure == Measure.BYTES ? "bytes" : measure == Measure.ROWS ? "rows" : "joined rows";
    if (total == 0) {
      return "No task reports any " + what + " read";
    }
    int largest = Rows.largest(rows, size);
    long amount = size.applyAsLong(largest);
    long median = median(measure);
    if (rows.length == 1) {
      return "One task read " + measure.format(amount);
    }
    if (stage.verdict() == Verdict.FEW_KEYS && stage.culprits().rows().size() == rows.length) {
      return "All the data is in " + Units.counted(rows.length, "task");
    }
    if (amount < 1.2 * median) {
      return "No " + noun() + " is much larger than the median";
    }
    if (amount < 2 * median || (median > 0 && amount < total / 20)) {
      return "The largest "
          + noun()
          + " is "
          + Units.times((double) amount / median)
          + " the median";
    }
    return Words.capitalized(partitions.name(largest))
        + " holds "
        + Units.percent((double) amount / total)
        + " of the "
        + what
        + (rows.length < partitions.planned() ? " seen so far" : "");
  }

  String sizeLabel(Measure measure, int row) {
    long amount = stage.size(measure, row);
    long median = median(measure);
    return measure.format(amount)
        + (!tasks.isMeasured(row)
            ? " unread"
            : median == 0
                    || stage.typical().among() < 2
                    || row != stage.culprits().worst()
                    || stage.typical().rows() == 0
                ? ""
                : " · " + Units.times((double) amount / median) + " median");
  }

  private long median(Measure measure) {
    return switch (measure) {
      case BYTES -> stage.typical().bytes();
      case ROWS -> stage.typical().rows();
      case JOIN_ROWS ->
          Quantiles.of(partitions.finished(), row -> stage.size(measure, row)).median();
    };
  }

  String durations() {
    String longest = time(Rows.largest(rows, partitions::millis));
    if (rows.length == 1 || stage.typical().among() < 2) {
      return (rows.length == 1 ? "The one task ran " : "The longest task ran ") + longest;
    }
    return "The median task takes "
        + Units.duration((double) stage.typical().millis())
        + "; the longest "
        + longest;
  }

  String time(int row) {
    return (tasks.state(row) == TaskState.RUNNING ? "at least " : "")
        + Units.duration((double) partitions.millis(row));
  }

  String durationAgainstSize() {
    return switch (stage.verdict()) {
      case HOT_PARTITION, FEW_KEYS, INPUT_SKEW, SINGLE_TASK -> {
        if (rows.length == 1) {
          yield "One task has all the data";
        }
        if (stage.culprits().rows().size() == rows.length) {
          yield "Every task is large, and there are too few of them";
        }
        yield tasks.isMeasured(stage.culprits().worst())
            ? "The slow task is the big one: this is data, not a bad node"
            : "The task that did not finish is the big one";
      }
      case JOIN_EXPLOSION -> "The slow task is the one whose join made most rows";
      case SLOW_EXECUTOR, GC_PRESSURE, STRAGGLER ->
          "Data does not explain the time: this is not skew";
      case BALANCED -> "No task is both much larger and much slower";
      case NOT_JUDGED -> "Too little to tell whether time follows data";
    };
  }

  String culpritLabel(int row) {
    return stage.verdict() == Verdict.SLOW_EXECUTOR
        ? "executor " + tasks.place(row).executor()
        : partitions.name(row);
  }

  String timeline(int cores) {
    double whole = Math.max(1, partitions.stageMillis());
    int[] attempts = tasks.rows(any -> true);
    double longest = partitions.wallMillis(Rows.largest(attempts, partitions::wallMillis)) / whole;
    double busy = Rows.sum(attempts, partitions::wallMillis) / whole / cores;
    return stage.verdict().isProblem() && longest >= 0.5
        ? "One task ran for " + Units.percent(Math.min(1, longest)) + " of the stage"
        : (cores == 1 ? "The core was" : "The cores were")
            + " busy for "
            + Units.percent(Math.min(1, busy))
            + " of the stage";
  }

  String twiceTheCores(TimeLost lost) {
    if (lost.atLeast()) {
      return "More cores would still wait for the unfinished task";
    }
    long saved = lost.replayedMillis() - lost.doubledMillis();
    return saved < 0.02 * lost.replayedMillis()
        ? "Twice the cores would save next to nothing"
        : "Twice the cores would save "
            + Units.duration((double) saved)
            + " of "
            + Units.duration((double) lost.replayedMillis());
  }

  String explain(int row) {
    TaskState state = tasks.state(row);
    long gc = tasks.get(TaskField.GC_TIME, row);
    long spill = tasks.get(TaskField.DISK_SPILL_BYTES, row);
    Load load = new Load(stage.size(Measure.BYTES, row), stage.size(Measure.ROWS, row));
    return Words.capitalized(partitions.name(row))
        + " on executor "
        + tasks.place(row).executor()
        + (state == TaskState.SUCCEEDED ? "" : " · " + state.name().toLowerCase(Locale.ROOT))
        + "\n"
        + Words.capitalized(time(row))
        + (gc == 0 ? "" : ", of which GC " + Units.duration((double) gc))
        + (load.equals(Load.NONE) ? "" : "\n" + load)
        + (spill == 0 ? "" : "\nSpilled " + Units.bytes((double) spill));
  }
}
