package skewlab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Slider;
import javafx.scene.image.WritableImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import skewlab.base.Certainty;
import skewlab.base.Progress;
import skewlab.base.UserPreferences;
import skewlab.fixes.Need;
import skewlab.fixes.Preview;
import skewlab.fixes.Scenario;
import skewlab.fixes.Scenarios;
import skewlab.keys.DataSource;
import skewlab.keys.KeyProfile;
import skewlab.recipes.Trial;
import skewlab.shuffle.SqlText;
import skewlab.spark.SharedSpark;
import skewlab.spark.SparkHub;
import skewlab.spark.SparkService;
import skewlab.ui.FakeDesktop;
import skewlab.ui.Look;
import skewlab.ui.common.Threads;
import skewlab.ui.fixlab.FixLabScreen;

/** A scan and the sliders, beside the Spark jobs that they stand in for. */
class DataBenchmark {
  private static final String ROWS =
      "SELECT id, CASE WHEN pmod(xxhash64(id, 1), 100) < 30 THEN NULL WHEN pmod(xxhash64(id, 1),"
          + " 100) < 34 THEN 'whale' ELSE concat('C-', pmod(xxhash64(id, 2), 2000000)) END AS k, id"
          + " % 1000 AS amount FROM range(0, 20000000, 1, 8)";
  private static final Trial.Query NOTHING = new Trial.Query(Map.of(), "SELECT 1");

  @Test
  void scanAndSliders(@TempDir Path folder) throws Exception {
    Scenario scanned;
    double repartition;
    try (SparkHub hub = new SparkHub(SparkHub.Launch.PLAIN)) {
      SparkService spark = hub.service();
      Path table = folder.resolve("orders");
      Consumer<String> execute =
          sql ->
              spark.run(
                  new Trial(
                      List.of(new Trial.Table("unused", DataSource.ofQuery("SELECT 1"), sql)),
                      NOTHING,
                      NOTHING),
                  Progress.IGNORED);
      execute.accept(
          "INSERT OVERWRITE DIRECTORY "
              + SqlText.string(table.toString())
              + " USING parquet "
              + ROWS);
      String from = " FROM parquet." + SqlText.identifier(table.toString());
      Consumer<String> ask = sql -> spark.describe(DataSource.ofQuery(sql), Progress.IGNORED);
      scanned = exact(spark, DataSource.ofPath(table));

      double counts =
          Timings.median(
              3,
              run -> {
                ask.accept("SELECT count(*)" + from);
                ask.accept(
                    "SELECT k, count(*) AS n" + from + " GROUP BY k ORDER BY n DESC LIMIT 100");
              });
      repartition =
          Timings.median(
              3,
              run ->
                  ask.accept(
                      "SELECT p, count(*) FROM (SELECT spark_partition_id() AS p FROM (SELECT /*+"
                          + " REPARTITION(200, k) */ *"
                          + from
                          + ")) GROUP BY p ORDER BY 2 DESC LIMIT 100"));
      Timings.print(
          "Top keys and an exact salted preview, 20 M rows, 2 M keys",
          Timings.median(3, run -> exact(spark, DataSource.ofPath(table))),
          "count, groupBy and one repartition",
          counts + repartition);
    }

    FxToolkit.registerPrimaryStage();
    for (int partitions : List.of(200, 2000)) {
      Scene scene =
          lab(
              new Scenario(
                  scanned.profile(),
                  scanned.job().withPartitions(partitions),
                  scanned.aqe(),
                  null,
                  scanned.columns(),
                  null,
                  null,
                  List.of()));
      slide(scene, "salts", "The salt slider, at " + partitions + " partitions", repartition);
      if (partitions == 200) {
        slide(scene, "partitions", "The partition slider", repartition);
      }
    }
    FxToolkit.cleanupStages();
  }

  private static Scenario exact(SparkService spark, DataSource source) {

    Scenario scenario =
        Scenarios.scan(
            spark,
            source,
            spark.describe(source, Progress.IGNORED),
            List.of("k"),
            null,
            Progress.IGNORED);
    KeyProfile counted =
        Need.meetAll(
            Preview.of(scenario.profile(), scenario.job(), scenario.openingPlan()).needs(),
            scenario.profile(),
            spark,
            scenario.data(),
            Progress.IGNORED);

    assertThat(Preview.of(counted, scenario.job(), scenario.openingPlan()).certainty())
        .isEqualTo(Certainty.EXACT);
    return scenario.at(counted, scenario.job());
  }

  private static Scene lab(Scenario scenario) throws TimeoutException {
    return FxToolkit.setupScene(
        () -> {
          FixLabScreen lab =
              new FixLabScreen(
                  Threads.ofWindow(),
                  SharedSpark.SPARK,
                  new FakeDesktop(),
                  new SimpleStringProperty(""),
                  new FixLabScreen.Exits(() -> {}, () -> {}, path -> {}, any -> {}, List::of));
          lab.load(scenario);
          return new Look(UserPreferences.get()).sceneOf((Parent) lab.createView(), 1440, 900);
        });
  }

  /** A snapshot paints the whole window, where a real frame paints only what has changed. */
  private static void slide(Scene scene, String id, String name, double repartition)
      throws TimeoutException {
    FxToolkit.showStage();
    WaitForAsyncUtils.waitFor(
        WaitForAsyncUtils.asyncFx(
            () -> {
              Slider slider = (Slider) scene.lookup("#" + id + "-slider");
              int stops = (int) slider.getMax();
              WritableImage frame = scene.snapshot(null);
              IntConsumer move =
                  run -> {
                    slider.setValue(stops - run % stops);
                    scene.getRoot().applyCss();
                    scene.getRoot().layout();
                  };
              // A first drag from end to end compiles the code.
              double unused = Timings.median(3 * stops, move.andThen(run -> scene.snapshot(frame)));
              double laidOut = Timings.median(stops, move);
              double painted = Timings.median(stops, move.andThen(run -> scene.snapshot(frame)));
              Timings.print(name + ", to layout", laidOut, "That repartition", repartition);
              Timings.print(
                  name + ", to the whole window painted", painted, "That repartition", repartition);
            }));
  }
}
