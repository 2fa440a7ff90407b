package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import skewlab.base.Certainty;
import skewlab.base.Lazy;
import skewlab.base.Units;
import skewlab.run.Origin;
import skewlab.run.PlanNode;
import skewlab.run.Rows;
import skewlab.run.SqlMetric;
import skewlab.run.Stage;
import skewlab.run.TaskState;

/** All that Skewlab has to say of one stage attempt. */
public final class StageDiagnosis {
  private final Facts facts;
  private final Judgement judgement;
  private final @Nullable TimeLost timeLost;

  // Made on first need: of thousands of stages, a screen or a report shows a few.
  private final Lazy<Sides> sides;
  private final Lazy<StageOperation> operation;

  StageDiagnosis(Facts facts) {
    this.facts = facts;
    judgement = Judge.judge(facts);
    timeLost = verdict().isProblem() ? TimeLost.of(facts, judgement) : null;
    sides = new Lazy<>(() -> new Sides(facts, judgement.culprits()));
    operation = new Lazy<>(() -> StageOperation.of(facts, sides.get(), judgement.culprits()));
  }

  public Stage stage() {
    return facts.stage;
  }

  public Partitions partitions() {
    return facts.partitions;
  }

  public Typical typical() {
    return facts.typical;
  }

  public Verdict verdict() {
    return judgement.finding().verdict();
  }

  public Finding finding() {
    Finding found = judgement.finding();
    List<String> evidence = new ArrayList<>(found.evidence());
    skewedShuffle()
        .flatMap(shuffle -> shuffle.heavySideSentence(sides.get().areMeasured()))
        .ifPresent(evidence::add);
    return new Finding(
        found.verdict(),
        found.headline(),
        List.copyOf(evidence),
        found.threshold(),
        found.nextStep(),
        facts.origin() == Origin.PASTED ? Certainty.ESTIMATED : found.certainty());
  }

  /** Whether it has a finding or did not succeed. */
  public boolean isNews() {
    return verdict().isProblem() || stage().status() != Stage.Status.SUCCEEDED;
  }

  /** Whether it has no finding, but some of its tasks, which might give one, have no metrics. */
  public boolean lacksMetrics() {
    return verdict() == Verdict.NOT_JUDGED
        && partitions().finished().length < partitions().planned();
  }

  /** "5.6 s", or "≥ 5.6 s" while that task runs. */
  public String longestTaskTime() {
    int longest = Rows.largest(partitions().all(), partitions()::millis);
    return (facts.tasks.state(longest) == TaskState.RUNNING ? "≥ " : "")
        + Words.time(partitions().millis(longest));
  }

  public String oneLine() {
    return String.join(
        " · ",
        "Stage " + stage().label(),
        operation().title(),
        verdict().label(),
        Units.counted(stage().tasks().count(), "task"),
        Units.duration((double) partitions().stageMillis()));
  }

  public Culprits culprits() {
    return judgement.culprits();
  }

  public StageOperation operation() {
    return operation.get();
  }

  /** Present for every finding. */
  public Optional<TimeLost> timeLost() {
    return Optional.ofNullable(timeLost);
  }

  /** Every reason that applies, in order; none if the stage reads no shuffle. */
  public List<AqeReason> aqe() {
    return AqeReview.of(facts, sides.get());
  }

  /** Present for data skew in a shuffle by hash. */
  public Optional<KeyHint> keyHint() {
    return skewedShuffle().flatMap(HashShuffle::keyHint);
  }

  /** Present if the stage reads a shuffle by hash, skewed or not. */
  public Optional<ShuffleContext> shuffleContext() {
    return HashShuffle.of(facts, sides.get(), judgement).map(HashShuffle::context);
  }

  /** Whether a fix to the shuffle, such as a salt or a null filter, could help. */
  public boolean fixLabCanHelp() {
    return verdict() != Verdict.JOIN_EXPLOSION && skewedShuffle().isPresent();
  }

  /** A task's data. An unfinished culprit has what the finding worked out for it. */
  public long size(Measure measure, int row) {
    Culprits culprits = culprits();
    Load unfinished = culprits.unfinishedLoad();
    if (unfinished != null && row == culprits.worst()) {
      return measure == Measure.BYTES ? unfinished.bytes() : unfinished.rows();
    }
    PlanNode join = culprits.join();
    if (measure == Measure.JOIN_ROWS && join != null) {
      return facts
          .tasks
          .sqlMetric(join, SqlMetric.OUTPUT_ROWS)
          .map(out -> out.applyAsLong(row))
          .orElse(0L);
    }
    return measure == Measure.BYTES ? partitions().bytes(row) : partitions().rows(row);
  }

  public long largestBytes() {
    return IntStream.of(partitions().all())
        .mapToLong(row -> size(Measure.BYTES, row))
        .max()
        .orElse(0);
  }

  /** Failures first. */
  public List<Note> notes() {
    List<Note> notes = new ArrayList<>();
    Troubles.failures(facts, culprits()).ifPresent(notes::add);
    keyHint().map(KeyHint::note).ifPresent(notes::add);
    boolean bySize = verdict() == Verdict.HOT_PARTITION || verdict() == Verdict.FEW_KEYS;
    List<AqeReason> aqe = bySize || facts.plan.isSplit() ? aqe() : List.of();
    if (!aqe.isEmpty()) {
      notes.add(AqeReview.note(facts, aqe));
    }
    timeLost().map(lost -> lost.note(verdict())).ifPresent(notes::add);
    Troubles.spill(facts, judgement).ifPresent(notes::add);
    return notes;
  }

  private Optional<HashShuffle> skewedShuffle() {
    return verdict().isDataSkew() && verdict() != Verdict.INPUT_SKEW
        ? HashShuffle.of(facts, sides.get(), judgement)
        : Optional.empty();
  }
}
