package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.base.Lazy;
import skewlab.chart.Drawing;
import skewlab.chart.StageCharts;
import skewlab.chart.TaskChart;
import skewlab.diagnosis.Finding;
import skewlab.diagnosis.KeyHint;
import skewlab.diagnosis.Measure;
import skewlab.diagnosis.Note;
import skewlab.diagnosis.Partitions;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.SummaryMetric;
import skewlab.run.Place;
import skewlab.run.Quantiles;
import skewlab.run.Rows;
import skewlab.run.Stage;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.run.Tasks;

/**
 * All that the screen shows of one stage, worked out away from the UI thread: first what shows at
 * once, and then what a click can bring up.
 */
final class StageFigures {
  record SizeView(Measure measure, boolean sorted) {}

  /** An executor's part in the stage. */
  record ExecutorShare(
      Place place,
      int tasks,
      int failed,
      long medianMillis,
      long millis,
      long gcMillis,
      long bytes) {}

  final StageDiagnosis stage;
  final Finding finding;
  final List<Note> notes;
  final @Nullable KeyHint keyHint;
  final Lazy<Optional<ShuffleContext>> shuffle;
  final boolean fixLabCanHelp;
  final Lazy<List<SummaryMetric>> summary;
  final Lazy<List<ExecutorShare>> executors;
  final List<Measure> measures;
  final Measure firstMeasure;
  final StageCharts charts;
  final TaskChart durations;
  final TaskChart timeline;

  /** Only for a finding. */
  final @Nullable Lazy<TaskChart> onTwiceTheCores;

  private final Map<SizeView, Lazy<TaskChart>> sizes = new HashMap<>();
  private final Map<Measure, Lazy<TaskChart>> scatters = new EnumMap<>(Measure.class);

  StageFigures(StageDiagnosis stage) {
    this.stage = stage;
    finding = stage.finding();
    notes = stage.notes();
    keyHint = stage.keyHint().orElse(null);
    shuffle = new Lazy<>(stage::shuffleContext);
    fixLabCanHelp = stage.fixLabCanHelp();
    summary = new Lazy<>(() -> SummaryMetric.of(stage.stage().tasks()));
    executors = new Lazy<>(() -> executors(stage));
    Partitions partitions = stage.partitions();
    boolean rowsOnly =
        Rows.sum(partitions.all(), partitions::bytes) == 0
            && Rows.sum(partitions.all(), partitions::rows) > 0;
    firstMeasure = rowsOnly ? Measure.ROWS : stage.culprits().measure();
    measures = Stream.of(Measure.BYTES, Measure.ROWS, firstMeasure).distinct().toList();
    charts = new StageCharts(stage);
    onTwiceTheCores =
        stage
            .timeLost()
            .map(lost -> new Lazy<>(() -> charts.timelineOnTwiceTheCores(lost)))
            .orElse(null);
    for (Measure measure : measures) {
      sizes.put(new SizeView(measure, false), new Lazy<>(() -> charts.sizes(measure, false)));
      sizes.put(new SizeView(measure, true), new Lazy<>(() -> charts.sizes(measure, true)));
      scatters.put(measure, new Lazy<>(() -> charts.durationAgainstSize(measure)));
    }
    CompletableFuture<TaskChart> meanwhile =
        CompletableFuture.supplyAsync(
            () -> {
              durationAgainstSize(firstMeasure);
              return charts.timeline();
            },
            ForkJoinPool.commonPool());
    sizes(firstMeasure, false);
    durations = charts.durations();
    timeline = meanwhile.join();
  }

  /** Stops when interrupted. */
  StageFigures withTheRestWorkedOut() {
    Stream.of(
            sizes.values().stream(),
            scatters.values().stream(),
            Stream.of(shuffle, summary, executors),
            Stream.ofNullable(onTwiceTheCores))
        .flatMap(parts -> parts)
        .takeWhile(any -> !Thread.currentThread().isInterrupted())
        .forEach(Lazy::get);
    return this;
  }

  /** Whether these are a later state of the same stage. The screen is emptied between two runs. */
  boolean follows(@Nullable StageFigures earlier) {
    return earlier != null && earlier.stage.stage().label().equals(stage.stage().label());
  }

  /** Whether a later state of the run has nothing new to say of this stage. */
  boolean stillHoldFor(StageDiagnosis later) {
    Stage own = stage.stage();
    Stage other = later.stage();
    return own.info().equals(other.info())
        && own.status() == other.status()
        && stage.verdict() == later.verdict()
        && (own.fragment() == null) == (other.fragment() == null)
        && own.tasks().count() == other.tasks().count()
        && own.tasks().count(TaskState.RUNNING) == 0;
  }

  List<Long> hotNumbers() {
    return stage.culprits().rows().stream().map(stage.partitions()::number).toList();
  }

  /** A task moves to another row when others end. */
  int rowOf(StageFigures earlier, int earlierRow) {
    if (earlierRow == Drawing.NOTHING) {
      return Drawing.NOTHING;
    }
    long id = earlier.stage.stage().tasks().get(TaskField.ID, earlierRow);
    Tasks tasks = stage.stage().tasks();
    return IntStream.range(0, tasks.count())
        .filter(row -> tasks.get(TaskField.ID, row) == id)
        .findFirst()
        .orElse(Drawing.NOTHING);
  }

  TaskChart sizes(Measure measure, boolean sorted) {
    return requireNonNull(sizes.get(new SizeView(measure, sorted))).get();
  }

  TaskChart durationAgainstSize(Measure measure) {
    return requireNonNull(scatters.get(measure)).get();
  }

  /** Stage 4 · left join of orders and customers on customer_id · measured. */
  String subtitle() {
    return "Stage "
        + stage.stage().label()
        + " · "
        + stage.operation().description()
        + " · "
        + finding.certainty().label().toLowerCase(Locale.ROOT);
  }

  private static List<ExecutorShare> executors(StageDiagnosis stage) {
    Tasks tasks = stage.stage().tasks();
    Partitions partitions = stage.partitions();
    Map<Place, IntStream.Builder> byPlace = new LinkedHashMap<>();
    for (int row = 0; row < tasks.count(); row++) {
      byPlace.computeIfAbsent(tasks.place(row), any -> IntStream.builder()).add(row);
    }
    List<ExecutorShare> shares = new ArrayList<>();
    byPlace.forEach(
        (place, builder) -> {
          int[] rows = builder.build().toArray();
          shares.add(
              new ExecutorShare(
                  place,
                  rows.length,
                  Rows.where(rows, row -> tasks.state(row) == TaskState.FAILED).length,
                  Quantiles.of(Rows.where(rows, tasks::isMeasured), partitions::millis).median(),
                  Rows.sum(rows, partitions::millis),
                  Rows.sum(rows, row -> tasks.get(TaskField.GC_TIME, row)),
                  Rows.sum(rows, partitions::bytes)));
        });
    return shares;
  }
}
