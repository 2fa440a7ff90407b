package skewlab.learn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.chart.BalanceChart;
import skewlab.chart.Callout;
import skewlab.chart.CurveChart;
import skewlab.chart.FlowChart;
import skewlab.chart.LabelledBars;
import skewlab.chart.PlaybackChart;
import skewlab.chart.Role;
import skewlab.fixes.Balance;
import skewlab.fixes.BroadcastFit;
import skewlab.fixes.Fix;
import skewlab.fixes.KeyLoad;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.SaltCurve;
import skewlab.keys.KeyCount;
import skewlab.shuffle.Schedule;

/** Draws each view of a table's experiment. */
final class TablePictures {
  private static final int MOST_ANIMATED_PARTITIONS = 12;
  private static final int LEAST_ZOOM = 3;

  private final TableExperiment experiment;
  private final Preview preview;
  private final Balance after;

  TablePictures(TableExperiment experiment) {
    this.experiment = experiment;
    preview = experiment.preview;
    after = preview.after();
  }

  Picture of(View view) {
    return switch (view) {
      case ROWS -> rows();
      case PARTITIONS -> partitions();
      case CORES -> cores();
      case SALTS -> salts();
      case MEMORY -> memory();
      case DISTINCT -> distinct();
      case WRITERS -> new WriteChoices(experiment).writers();
      case FILES -> new WriteChoices(experiment).files();
      case TASKS, TIMELINE ->
          throw new BadInputException("To show " + view.id() + ", the step must set a log.");
    };
  }

  private Picture rows() {
    long[] rows = after.rows();
    if (rows.length > MOST_ANIMATED_PARTITIONS || after.unit() != Balance.Unit.PARTITION) {
      throw new BadInputException(
          "The rows view draws a hash shuffle of up to "
              + MOST_ANIMATED_PARTITIONS
              + " partitions.");
    }
    List<KeyCount> hot = after.hotKeys().stream().map(KeyLoad::key).toList();
    List<KeyCount> others =
        preview.profile().topKeys().stream().filter(key -> !hot.contains(key)).toList();
    long hotRows = Arrays.stream(after.hotRows()).sum();
    String columns = experiment.key().name() + (preview.plan().uses(Fix.SALT) ? ", salt" : "");
    FlowChart flow =
        new FlowChart(
            rows,
            after.hotRows(),
            source(hot, "hot keys", hotRows),
            source(others, "other keys", after.total() - hotRows),
            List.of("hash(" + columns + ")", "mod " + rows.length));
    String caption =
        preview.plan().uses(Fix.SALT)
            ? "salt = " + preview.plan().salting().salt().sql("")
            : "Each row goes to the partition that its key's hash picks";
    return new Picture(
        PreviewText.headline(preview),
        caption,
        preview.certainty(),
        true,
        flow::at,
        bar -> BalanceChart.explain(after, bar));
  }

  private static List<String> source(List<KeyCount> keys, String several, long rows) {
    return List.of(
        keys.size() == 1 ? keys.get(0).value().shortLabel() : several, Units.counted(rows, "row"));
  }

  private Picture partitions() {
    long top = Math.max(preview.before().largest(), after.largest());
    boolean zoomed = after.largest() > 0 && top >= LEAST_ZOOM * after.largest();
    String caption =
        "Rows per "
            + after.unit().noun()
            + (zoomed ? ", zoomed " + Units.times(top / (double) after.largest()) : "")
            + " · "
            + PreviewText.shape(after);
    return Picture.still(
        PreviewText.headline(preview),
        caption,
        preview.certainty(),
        BalanceChart.of(after, preview.profile()).reaching(zoomed ? 0 : top),
        bar -> BalanceChart.explain(after, bar));
  }

  private Picture cores() {
    Schedule schedule = experiment.schedule();
    BitSet hot = new BitSet();
    after.towering().forEach(load -> hot.set(load.mainPartition()));
    PlaybackChart playback =
        new PlaybackChart(
            schedule.startMillis(),
            schedule.endMillis(),
            schedule.coreOfTask(),
            IntStream.rangeClosed(1, (int) schedule.cores())
                .mapToObj(core -> "core " + core)
                .toList(),
            hot);
    return new Picture(
        "On "
            + Units.counted(schedule.cores(), "core")
            + " the stage takes "
            + Units.duration((double) schedule.stageMillis()),
        "Tasks on each core, at "
            + Setting.SECONDS_PER_MILLION.format(experiment.settings)
            + " s for a million rows",
        Certainty.ESTIMATED,
        true,
        playback::at,
        task -> BalanceChart.explain(after, task));
  }

  private Picture salts() {
    SaltCurve curve = experiment.saltCurve();
    List<Integer> counts = SaltCurve.COUNTS;
    long[] largest = curve.largest();
    int enough = curve.enoughSalts();
    return Picture.still(
        "Past " + Units.counted(enough, "salt") + " there is little to gain",
        "Largest partition by salt count, on a log axis",
        curve.certainty(),
        new CurveChart(
            counts.stream().mapToInt(count -> count).toArray(),
            largest,
            counts.indexOf(experiment.settings.get(Setting.SALTS)),
            List.of(new Callout(counts.indexOf(enough), "enough"))),
        point ->
            Units.counted(counts.get(point), "salt") + ": " + Units.counted(largest[point], "row"));
  }

  private Picture memory() {
    long built = experiment.broadcastBytes();
    long driver = experiment.settings.get(Setting.DRIVER_MEMORY);
    boolean fails = built >= Math.min(driver, BroadcastFit.MOST_BYTES);
    String headline =
        built >= driver
            ? "The driver runs out of memory"
            : fails ? "Spark refuses to broadcast it" : "It fits, and every executor gets a copy";
    return Picture.ofBars(
        headline,
        "If the table grows " + Setting.GROWTH.format(experiment.settings) + " when it is unpacked",
        Certainty.ESTIMATED,
        List.of(
            bytesBar(
                experiment.job.other().name() + " on disk",
                experiment.job.other().bytes(),
                Role.ORDINARY),
            bytesBar("As a hash table", built, fails ? Role.HOT : Role.ORDINARY),
            bytesBar("Driver memory", driver, Role.REFERENCE),
            bytesBar("Spark's limit", BroadcastFit.MOST_BYTES, Role.REFERENCE)));
  }

  private static LabelledBars.Bar bytesBar(String label, long bytes, Role role) {
    return new LabelledBars.Bar(label, bytes, Units.bytes((double) bytes), role);
  }

  private Picture distinct() {
    int salts = experiment.settings.get(Setting.SALTS);
    long truth = experiment.distinctOverSalts(1);
    long summed = experiment.distinctOverSalts(salts);
    return Picture.ofBars(
        (summed == truth
            ? "The salts add up to the true count"
            : "The salts add up to " + Units.times(summed / (double) truth) + " the true count"),
        "Distinct "
            + experiment.job.measure().name()
            + " of "
            + experiment.largestKey().value().shortLabel()
            + ", salted by "
            + experiment.settings.get(Setting.SALT_BY),
        experiment.countCertainty(),
        List.of(
            new LabelledBars.Bar("True count", truth, Units.whole(truth), Role.REFERENCE),
            new LabelledBars.Bar(
                "Sum over " + Units.counted(salts, "salt"),
                summed,
                Units.whole(summed),
                summed == truth ? Role.ORDINARY : Role.HOT)));
  }
}
