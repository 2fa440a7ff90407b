package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.run.Origin;
import skewlab.run.Rows;
import skewlab.run.Stage;
import skewlab.run.TaskState;

/** Judges tasks that are stuck, failed or killed, and so have no metrics of their own to go by. */
final class OpenTaskRule {
  private static final String THRESHOLD =
      "An unfinished task is skewed when the unread data leaves it at least 5× the"
          + " median's, and it has failed, has run 3× the median's time, or holds 16 MiB"
          + " more.";

  private final Facts facts;
  private final Partitions partitions;
  private final Typical typical;
  private final int[] open;

  /** Open tasks that have already taken long, or failed through their own fault. */
  private final int[] troubled;

  private OpenTaskRule(Facts facts) {
    this.facts = facts;
    partitions = facts.partitions;
    typical = facts.typical;
    open = partitions.open();
    troubled =
        Rows.where(
            open,
            row -> failed(row) || Thresholds.isSlow(partitions.millis(row), typical.millis()));
  }

  static Optional<Judgement> judge(Facts facts) {
    if (facts.stage.status() == Stage.Status.SUCCEEDED
        || facts.partitions.open().length == 0
        || facts.typical.among() == 0) {
      return Optional.empty();
    }
    OpenTaskRule rule = new OpenTaskRule(facts);
    return rule.byUnreadData()
        .or(rule::byUnreadFiles)
        .or(rule::byPartialMetrics)
        .or(rule::stuckWithOrdinaryData);
  }

  private boolean failed(int row) {
    return facts.tasks.state(row) == TaskState.FAILED
        && !facts.tasks.error(row).orElse("").startsWith("FetchFailed");
  }

  private Optional<Judgement> byUnreadData() {
    Unread unread = facts.unread;
    if (unread == null) {
      return Optional.empty();
    }
    Load largest = unread.largest();
    boolean manyBytes =
        standsOut(largest.bytes(), typical.bytes(), unread.ordinary().bytes(), unread);
    boolean manyRows = standsOut(largest.rows(), typical.rows(), unread.ordinary().rows(), unread);
    boolean allBegan = unread.partitions() <= open.length;

    boolean matters = matters(largest, allBegan);
    if (!(manyBytes || manyRows) || !matters) {
      return Optional.empty();
    }
    Measure measure = manyBytes ? Measure.BYTES : Measure.ROWS;
    List<Integer> rows = suspects(measure);
    boolean joint = allBegan && rows.size() > 1;
    int worst = rows.get(0);
    List<String> evidence = new ArrayList<>();
    evidence.add(
        "Upstream stages wrote "
            + unread.total()
            + " that no finished task has read"
            + (unread.partitions() == 1
                ? "."
                : ", a joint figure for " + Units.counted(unread.partitions(), "partition") + "."));
    evidence.add(facts.medianSentence());
    evidence.add(fate(worst));
    if (unread.partitions() > 1 && !joint) {
      evidence.add("Its share assumes that the other unfinished partitions are ordinary.");
    }
    long amount = manyBytes ? largest.bytes() : largest.rows();
    long median = manyBytes ? typical.bytes() : typical.rows();
    String headline =
        joint
            ? Units.whole(open.length)
                + " unfinished tasks hold "
                + Words.bytes(unread.total().bytes())
                + " between them; the median task read "
                + Words.bytes(typical.bytes())
            : "The "
                + adjective(worst)
                + " task holds "
                + (unread.partitions() == 1 ? "" : "about ")
                + measure.format(amount)
                + (median == 0
                    ? ", while most read nothing"
                    : ", " + Words.times(amount, median) + " the median");
    boolean mostlyEmpty = typical.bytes() == 0 && typical.rows() == 0;
    return Optional.of(
        new Judgement(
            new Finding(
                mostlyEmpty ? Verdict.FEW_KEYS : Verdict.HOT_PARTITION,
                headline,
                List.copyOf(evidence),
                THRESHOLD,
                mostlyEmpty ? NextSteps.MORE_KEYS : nextStep(worst),
                joint || unread.partitions() == 1 ? Certainty.MEASURED : Certainty.ESTIMATED),
            new Culprits(rows, measure, largest, null)));
  }

  private Optional<Judgement> byUnreadFiles() {
    Unread files = Unread.ofFiles(facts).orElse(null);
    if (files == null || files.partitions() > open.length) {
      return Optional.empty();
    }
    Load largest = files.largest();
    boolean matters = matters(largest, /* allBegan= */ true);
    if (!matters || !standsOut(largest.bytes(), typical.bytes(), files.ordinary().bytes(), files)) {
      return Optional.empty();
    }
    List<Integer> rows = suspects(Measure.BYTES);
    int worst = rows.get(0);
    String headline =
        rows.size() > 1
            ? Units.whole(open.length)
                + " unfinished tasks have about "
                + Words.bytes(files.total().bytes())
                + " to read; the median task read "
                + Words.bytes(typical.bytes())
            : "The "
                + adjective(worst)
                + " task has about "
                + Words.bytes(largest.bytes())
                + " to read, "
                + Words.times(largest.bytes(), typical.bytes())
                + " the median";
    return Optional.of(
        new Judgement(
            new Finding(
                Verdict.INPUT_SKEW,
                headline,
                List.of(
                    "The scan's files hold "
                        + files.total()
                        + " more than the finished tasks read.",
                    facts.medianSentence(),
                    fate(worst)),
                THRESHOLD,
                NextSteps.SPLIT_INPUT,
                Certainty.ESTIMATED),
            new Culprits(rows, Measure.BYTES, largest, null)));
  }

  private boolean matters(Load largest, boolean allBegan) {
    return (troubled.length > 0 && !Thresholds.isTiny(largest))
        || (allBegan && largest.bytes() - typical.bytes() >= Thresholds.EXCESS_BYTES);
  }

  /** The more partitions are unfinished, the more of an excess mere chance can add up to. */
  private static boolean standsOut(long largest, long median, long mean, Unread unread) {
    return Thresholds.isBig(largest, median) && largest >= 0.25 * mean * unread.partitions();
  }

  /** Spark kills the other tasks when one fails for good, so a failure outranks a long time. */
  private List<Integer> suspects(Measure measure) {
    int[] failed = Rows.where(open, this::failed);
    int[] rows = failed.length > 0 ? failed : troubled.length > 0 ? troubled : open;
    return Culprits.slowestFirst(partitions, rows, measure).rows();
  }

  private Optional<Judgement> byPartialMetrics() {
    int[] big =
        Rows.where(
            troubled,
            row ->
                partitions.bytes(row) >= Thresholds.TINY_BYTES
                    && Thresholds.isBig(partitions.bytes(row), typical.bytes()));
    if (big.length == 0) {
      return Optional.empty();
    }
    Culprits culprits = Culprits.slowestFirst(partitions, big, Measure.BYTES);
    int row = culprits.worst();
    boolean shuffled = 2 * partitions.shuffleRead(row).bytes() > partitions.bytes(row);
    return Optional.of(
        Judgement.measured(
            shuffled ? Verdict.HOT_PARTITION : Verdict.INPUT_SKEW,
            culprits,
            "The " + adjective(row) + " task had already read " + partitions.load(row),
            List.of(fate(row), facts.medianSentence()),
            "A task that has not succeeded is skewed when it had read 5× the median's bytes.",
            shuffled ? nextStep(row) : NextSteps.SPLIT_INPUT));
  }

  private Optional<Judgement> stuckWithOrdinaryData() {
    Unread unread = facts.unread;
    if (unread == null || unread.partitions() > open.length) {
      return Optional.empty();
    }
    // So little data explains no delay, however many times an empty median's it is.
    Load most = Thresholds.isTiny(unread.largest()) ? Load.NONE : unread.largest();
    int[] stuck = Rows.where(open, row -> !failed(row) && facts.isTooSlowFor(most, row));
    if (stuck.length == 0) {
      return Optional.empty();
    }
    Culprits culprits = Culprits.slowestFirst(partitions, stuck, Measure.BYTES);
    int row = culprits.worst();
    return Optional.of(
        Judgement.measured(
            Verdict.STRAGGLER,
            culprits,
            "The "
                + adjective(row)
                + " task ran at least "
                + Words.time(partitions.millis(row))
                + (typical.timesLarger(most) < 1.5
                    ? ", with no more data than others"
                    : ", and its data does not explain it"),
            List.of(
                "Only " + unread.total() + " is unread, which is not enough to explain it.",
                facts.medianSentence(),
                fate(row)),
            Thresholds.SLOW,
            facts.plan.joinsFromBelow().isEmpty()
                ? NextSteps.LOOK_INSIDE
                : "A join that explodes looks like this until its task ends: count the rows for"
                    + " each key on both sides. Otherwise take a thread dump of the executor."));
  }

  private String adjective(int row) {
    return switch (facts.tasks.state(row)) {
      case FAILED -> "failed";
      case KILLED -> "killed";
      default -> "unfinished";
    };
  }

  private String fate(int row) {
    String name = Words.capitalized(partitions.name(row));
    String time = Words.time(partitions.millis(row));
    return facts.tasks.state(row) == TaskState.RUNNING
        ? facts.origin() == Origin.SPARK_UI
            ? name + " is running, and has run for " + time + " so far."
            : name
                + " has run for at least "
                + time
                + (facts.origin() == Origin.LOG ? ": the log goes quiet when no task ends." : ".")
        : name + (failed(row) ? " failed after " : " was stopped after ") + time + ".";
  }

  private String nextStep(int row) {
    return (failed(row)
            ? "A retry reads the same rows, and more memory only puts the failure off."
            : "A restart or a speculative copy would read the same rows.")
        + " "
        + NextSteps.FIND_KEY;
  }
}
