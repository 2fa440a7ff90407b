package skewlab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import skewlab.base.Certainty;
import skewlab.base.Progress;
import skewlab.base.Units;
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
      write(spark, table, "parquet", ROWS);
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

  private static void slide(Scene scene, String id, String name, double repartition)
      throws Exception {
    FxToolkit.showStage();
    Slider slider =
        (Slider) WaitForAsyncUtils.asyncFx(() -> scene.lookup("#" + id + "-slider")).get();
    int stops = (int) slider.getMax();
    Timings.Measurement step =
        run -> Frames.toPainted(scene, () -> slider.setValue(stops - run % stops));
    Timings.print(
        name + ", first drag", Timings.medianOf(stops, step), "That repartition", repartition);
    double unused = Timings.medianOf(2 * stops, step);
    Timings.print(
        name + ", later drags", Timings.medianOf(stops, step), "That repartition", repartition);
  }

  @Test
  void formats(@TempDir Path folder) throws Exception {
    try (SparkHub hub = new SparkHub(SparkHub.Launch.PLAIN)) {
      SparkService spark = hub.service();
      for (int rows : List.of(1000, 2_000_000)) {
        double parquet = 0;
        for (String format : List.of("parquet", "orc", "avro", "json", "csv")) {
          Path table = folder.resolve(format + rows);
          write(
              spark,
              table,
              format + " OPTIONS (header true)",
              ROWS.replace("20000000", String.valueOf(rows)));
          double warm = Timings.median(3, run -> exact(spark, DataSource.ofPath(table)));
          parquet = format.equals("parquet") ? warm : parquet;
          String what = Units.compact(rows) + " rows of " + format;
          Timings.print("Scanning " + what + ", Spark warm", warm, "Parquet", parquet);
          if (format.equals("parquet") || format.equals("csv")) {
            Timings.print(
                "`keys`, " + what,
                Processes.skewlab(
                    Processes.Start.INSTALLED, 1, "256m", "keys", table, "--key", "k"),
                "Spark warm",
                warm);
          }
        }
      }
    }
  }

  /** A trial's table may be made by any command, which no data source may be. */
  private static void write(SparkService spark, Path table, String format, String query) {
    String command =
        "INSERT OVERWRITE DIRECTORY "
            + SqlText.string(table.toString())
            + " USING "
            + format
            + " "
            + query;
    spark.run(
        new Trial(
            List.of(new Trial.Table("unused", DataSource.ofQuery("SELECT 1"), command)),
            NOTHING,
            NOTHING),
        Progress.IGNORED);
  }
}
