package skewlab.learn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.chart.PlaybackChart;
import skewlab.chart.Quantity;
import skewlab.chart.ScatterChart;
import skewlab.diagnosis.Partitions;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.fixes.Figure;
import skewlab.fixes.LogScenario;
import skewlab.run.Rows;
import skewlab.run.TaskField;
import skewlab.run.Tasks;

/** One stage of a real run. Its culprits are coloured only once the verdict is revealed. */
final class LogExperiment implements Experiment {
  static final List<String> FIGURES =
      List.of(
          "verdict",
          "finding",
          "tasks",
          "stage-time",
          "slowest-time",
          "median-time",
          "slowest-size",
          "median-size");

  private final StageDiagnosis stage;
  private final Partitions partitions;
  private final Tasks tasks;
  private final int[] rows;
  private final int slowest;

  LogExperiment(StageDiagnosis stage) {
    this.stage = stage;
    partitions = stage.partitions();
    tasks = stage.stage().tasks();
    rows = Rows.sorted(partitions.all(), this::startMillis);
    slowest = Rows.largest(rows, partitions::millis);
  }

  Reading read(String figure) {
    String text =
        switch (Setting.oneOf(figure, FIGURES, name -> name)) {
          case "verdict" -> stage.verdict().label();
          case "finding" -> stage.finding().headline();
          case "tasks" -> Units.whole(rows.length);
          case "stage-time" -> Units.duration((double) partitions.stageMillis());
          case "slowest-time" -> Units.duration((double) partitions.millis(slowest));
          case "median-time" -> Units.duration((double) stage.typical().millis());
          case "slowest-size" -> Units.bytes((double) partitions.bytes(slowest));
          default -> Units.bytes((double) stage.typical().bytes());
        };
    return new Reading(
        text, figure.equals("finding") ? stage.finding().certainty() : Certainty.MEASURED);
  }

  @Override
  public Picture picture(View view, boolean revealed) {
    BitSet hot = new BitSet();
    for (int item = 0; revealed && item < rows.length; item++) {
      hot.set(item, stage.culprits().rows().contains(rows[item]));
    }
    return switch (view) {
      case TASKS -> timeAgainstData(hot, revealed);
      case TIMELINE -> timeline(hot);
      default ->
          throw new BadInputException(
              "A log can be shown as tasks or timeline, but not as " + view.id() + ".");
    };
  }

  @Override
  public List<Figure> tiles(View view) {
    return List.of();
  }

  @Override
  public String notice() {
    return "";
  }

  @Override
  public Optional<LabVisit> lab() {
    return stage
        .shuffleContext()
        .filter(unused -> stage.fixLabCanHelp())
        .map(LogScenario::of)
        .map(scenario -> new LabVisit(scenario, scenario.openingPlan()));
  }

  @Override
  public Optional<String> pySpark() {
    return Optional.empty();
  }

  private Picture timeAgainstData(BitSet hot, boolean revealed) {
    return Picture.still(
        revealed
            ? stage.verdict().label() + ". " + stage.finding().headline()
            : "The slowest task took "
                + read("slowest-time").text()
                + ", and the median "
                + read("median-time").text(),
        "Each task's time, against the "
            + (partitions.readsShuffle() ? "shuffle data" : "files")
            + " that it read",
        revealed ? stage.finding().certainty() : Certainty.MEASURED,
        new ScatterChart(
            new ScatterChart.Series(Rows.values(rows, partitions::bytes), Quantity.BYTES),
            new ScatterChart.Series(Rows.values(rows, partitions::millis), Quantity.MILLIS),
            hot,
            List.of()),
        this::explain);
  }

  private Picture timeline(BitSet hot) {
    int[] laneOfRow = partitions.lanes();
    int[] lanes = Arrays.stream(rows).map(row -> laneOfRow[row]).toArray();
    boolean oneExecutor = Arrays.stream(rows).mapToObj(tasks::place).distinct().count() == 1;
    String[] names = new String[Arrays.stream(lanes).max().orElse(0) + 1];
    Arrays.setAll(names, lane -> "core " + (lane + 1));
    for (int item = 0; !oneExecutor && item < rows.length; item++) {
      names[lanes[item]] = "exec " + tasks.place(rows[item]).executor();
    }
    PlaybackChart playback =
        new PlaybackChart(
            Rows.values(rows, this::startMillis),
            Rows.values(rows, row -> startMillis(row) + partitions.wallMillis(row)),
            lanes,
            List.of(names),
            hot);
    return new Picture(
        "The stage took " + read("stage-time").text(),
        Units.counted(rows.length, "task") + " on " + Units.counted(names.length, "core"),
        Certainty.MEASURED,
        true,
        playback::at,
        this::explain);
  }

  private long startMillis(int row) {
    return tasks.get(TaskField.LAUNCH_TIME, row) - partitions.startMillis();
  }

  private String explain(int item) {
    int row = rows[item];
    return Units.bytes((double) partitions.bytes(row))
        + " in "
        + Units.duration((double) partitions.millis(row))
        + "\n"
        + partitions.name(row)
        + ", executor "
        + tasks.place(row).executor();
  }
}
