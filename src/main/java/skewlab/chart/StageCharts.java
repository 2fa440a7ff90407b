package skewlab.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import skewlab.base.Units;
import skewlab.diagnosis.Measure;
import skewlab.diagnosis.Partitions;
import skewlab.diagnosis.Replay;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.TimeLost;
import skewlab.run.Place;
import skewlab.run.Rows;
import skewlab.run.TaskField;
import skewlab.run.Tasks;
import skewlab.shuffle.Schedule;

/** Lays a stage's tasks out as the four charts. Only the tasks that a finding blames are hot. */
public final class StageCharts {
  private static final int MOST_CALLOUTS = 3;

  /** A retry of a few partitions among millions is drawn by task. */
  private static final int MOST_SLOTS_PER_TASK = 5000;

  private final StageDiagnosis stage;
  private final Partitions partitions;
  private final Tasks tasks;
  private final ChartWords words;
  private final int[] rows;
  private final BitSet blamed = new BitSet();

  public StageCharts(StageDiagnosis stage) {
    this.stage = stage;
    partitions = stage.partitions();
    tasks = stage.stage().tasks();
    words = new ChartWords(stage);
    rows = partitions.all();
    stage.culprits().rows().forEach(blamed::set);
  }

  public TaskChart sizes(Measure measure, boolean sorted) {
    IntToLongFunction size = row -> row == Drawing.NOTHING ? 0 : stage.size(measure, row);
    int[] items = sorted ? Rows.sorted(rows, row -> -size.applyAsLong(row)) : byNumber();
    boolean skewed = stage.verdict().isDataSkew();
    BarChart chart =
        new BarChart(
                Rows.values(items, size),
                Rows.values(
                    items,
                    row -> skewed && row >= 0 && blamed.get(row) ? size.applyAsLong(row) : 0),
                quantity(measure),
                sorted ? "rank" : words.noun())
            .withCallouts(
                skewed
                    ? callouts(items, MOST_CALLOUTS, row -> words.sizeLabel(measure, row))
                    : List.of());
    return new TaskChart(
        words.sizes(measure), words.sizesCaption(measure), chart, items, tasks.count());
  }

  private int[] byNumber() {
    long last = partitions.number(Rows.largest(rows, partitions::number));
    if (last >= Math.min(rows.length + 1_000_000L, (long) rows.length * MOST_SLOTS_PER_TASK)) {
      return rows;
    }
    int[] items = new int[(int) last + 1];
    Arrays.fill(items, Drawing.NOTHING);
    for (int row : rows) {
      items[(int) partitions.number(row)] = row;
    }
    return items;
  }

  public TaskChart durations() {
    Histogram chart =
        new Histogram(
            Rows.values(rows, partitions::millis),
            hot(rows),
            Quantity.MILLIS,
            callouts(rows, 1, words::time));
    return new TaskChart(words.durations(), "Tasks by duration", chart, rows, tasks.count());
  }

  public TaskChart durationAgainstSize(Measure measure) {
    ScatterChart chart =
        new ScatterChart(
            new ScatterChart.Series(
                Rows.values(rows, row -> stage.size(measure, row)), quantity(measure)),
            new ScatterChart.Series(Rows.values(rows, partitions::millis), Quantity.MILLIS),
            hot(rows),
            callouts(rows, 1, words::culpritLabel));
    String caption =
        "Duration against "
            + words.sizeName(measure).toLowerCase(Locale.ROOT)
            + words.sizeCertainty();
    return new TaskChart(words.durationAgainstSize(), caption, chart, rows, tasks.count());
  }

  /** Every attempt, since a failed one held its core too. */
  public TaskChart timeline() {
    int[] items = partitions.attemptsByLaunch();
    int[] laneOfRow = partitions.lanes();
    int[] lanes = IntStream.of(items).map(row -> laneOfRow[row]).toArray();
    Place[] places = new Place[IntStream.of(lanes).max().orElse(0) + 1];
    for (int row : items) {
      places[laneOfRow[row]] = tasks.place(row);
    }
    boolean oneExecutor = places[0].equals(places[places.length - 1]);
    List<String> names =
        IntStream.range(0, places.length)
            .mapToObj(
                lane -> oneExecutor ? "core " + (lane + 1) : "exec " + places[lane].executor())
            .toList();
    long start = partitions.startMillis();
    TimelineChart chart =
        new TimelineChart(
                Rows.values(items, row -> tasks.get(TaskField.LAUNCH_TIME, row) - start),
                Rows.values(
                    items,
                    row ->
                        tasks.get(TaskField.LAUNCH_TIME, row) - start + partitions.wallMillis(row)),
                lanes,
                names,
                hot(items))
            .reaching(partitions.stageMillis());
    int cores = stage.timeLost().map(TimeLost::cores).orElse(places.length);
    String caption =
        "Tasks on "
            + (cores > places.length ? Units.whole(places.length) + " of " : "")
            + Units.counted(Math.max(cores, places.length), "core")
            + " over time";
    return new TaskChart(words.timeline(places.length), caption, chart, items, tasks.count());
  }

  /** The stage replayed on twice its cores, on the same time axis as the stage as it ran. */
  public TaskChart timelineOnTwiceTheCores(TimeLost lost) {
    int cores = (int) Math.min(rows.length, 2L * lost.cores());
    int[] items = Replay.inLaunchOrder(partitions);
    Schedule replay = Replay.of(partitions, items, cores);
    List<String> names = IntStream.rangeClosed(1, cores).mapToObj(core -> "core " + core).toList();
    return new TaskChart(
        words.twiceTheCores(lost),
        "On " + Units.whole(2L * lost.cores()) + " cores, estimated",
        new TimelineChart(
                replay.startMillis(), replay.endMillis(), replay.coreOfTask(), names, hot(items))
            .reaching(partitions.stageMillis()),
        items,
        tasks.count());
  }

  /** Several lines for a pointer that rests on a task. */
  public String explain(int row) {
    return row == Drawing.NOTHING ? "No task ran for this partition" : words.explain(row);
  }

  private BitSet hot(int[] items) {
    BitSet hot = new BitSet();
    for (int item = 0; item < items.length; item++) {
      hot.set(item, blamed.get(items[item]));
    }
    return hot;
  }

  private List<Callout> callouts(int[] items, int most, IntFunction<String> label) {
    List<Callout> callouts = new ArrayList<>();
    for (int row : stage.culprits().rows().stream().limit(most).toList()) {
      for (int item : Rows.where(items.length, i -> items[i] == row)) {
        callouts.add(new Callout(item, label.apply(row)));
      }
    }
    return callouts;
  }

  private static Quantity quantity(Measure measure) {
    return measure == Measure.BYTES ? Quantity.BYTES : Quantity.COUNT;
  }
}
