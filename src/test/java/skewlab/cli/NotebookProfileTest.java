package skewlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.base.Certainty;
import skewlab.base.Progress;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Preview;
import skewlab.fixes.Scenario;
import skewlab.keys.DataFiles;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.ProfileReader;
import skewlab.keys.ProfileWriter;
import skewlab.recipes.Language;
import skewlab.recipes.NotebookCode;
import skewlab.shuffle.SqlText;
import skewlab.spark.PySpark;
import skewlab.spark.SharedSpark;

/** Runs the notebook code in each language, and pastes what it prints back. */
class NotebookProfileTest {
  private static final String ODD =
      "SELECT id AS `row.id`, if(id < 40, 'it''s \"hot\" é', string(id)) AS `a `` key`, if(id < 50,"
          + " NULL, timestamp_micros(1700000000000001)) AS at, unhex('00FF') AS raw FROM range(0,"
          + " 100, 1, 2)";
  private static final NotebookCode ODD_CODE =
      new NotebookCode(
          "odd",
          Field.ofList("`a `` key`, at, coalesce(raw, unhex('00'))"),
          Field.column("row.id", ""),
          7);

  @TempDir Path folder;

  @Test
  @PySpark.Needed
  void pySparksProfilesPreviewRealShufflesExactly() throws Exception {
    List<RealShuffle> shuffles = RealShuffle.all();
    StringBuilder script =
        new StringBuilder(
            "from pyspark.sql import SparkSession\n"
                + "spark = SparkSession.builder.getOrCreate()\n"
                + "odd = spark.sql("
                + new TextNode(ODD)
                + ")\n"
                + ODD_CODE.in(Language.PYSPARK));
    for (RealShuffle shuffle : shuffles) {
      JsonNode given = shuffle.recorded();
      script.append(
          "skewlab_profile(spark.sql(%s), %s, %s, %s, salts=[%s])\n"
              .formatted(
                  given.get("sql"),
                  given.get("keys"),
                  new TextNode(given.path("saltBy").asText("order_id")),
                  given.get("partitions"),
                  given.path("salts").asInt(1)));
    }
    Files.writeString(folder.resolve("run.py"), script);

    String output = PySpark.run(folder, "spark-submit", "run.py");

    List<String> profiles = output.lines().filter(ProfileReader::recognises).toList();
    assertThat(profiles).as(output).hasSize(shuffles.size() + 1);
    assertEqualsAScan(profiles.get(0));
    for (int i = 0; i < shuffles.size(); i++) {
      Path pasted = Files.writeString(folder.resolve("pasted.txt"), profiles.get(i + 1));
      shuffles
          .get(i)
          .assertPreviewedExactly(SharedSpark.LOCAL, List.of("--counts", pasted.toString()));
    }
  }

  @Test
  @PySpark.Needed
  void scalaPrintsTheSameProfile() throws Exception {
    Files.writeString(
        folder.resolve("run.scala"),
        "val odd = spark.sql("
            + new TextNode(ODD)
            + ")\n"
            + ODD_CODE.in(Language.SCALA)
            + "System.exit(0)\n");

    assertEqualsAScan(PySpark.run(folder, "spark-shell", "-I", "run.scala"));
  }

  @Test
  void sqlGivesTheSameProfileWhichSurvivesWrappingAndSaving() throws IOException {
    SharedSpark.execute("CREATE OR REPLACE TEMP VIEW odd AS " + ODD);
    SharedSpark.execute(
        "INSERT OVERWRITE DIRECTORY "
            + SqlText.string(folder.toString())
            + " USING text "
            + ODD_CODE.in(Language.SQL).replaceFirst(";\\s*$", ""));
    String printed = Files.readString(DataFiles.firstDataFile(folder));

    assertEqualsAScan("+---+\n|" + printed.replaceAll("(.{80})", "$1\r\n") + "|\n+---+");
    assertEqualsAScan("profile\n\"" + printed.replace("\"", "\"\"") + "\"");
    assertEqualsAScan(ProfileWriter.toJson(ProfileReader.parse(printed), 7).toString());
    assertThatThrownBy(() -> ProfileReader.parse(printed.substring(0, 900) + "..."))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> ProfileReader.parse(printed.replace("\"n\":40", "\"n\":41")))
        .hasMessageContaining("do not add up");
    assertThatThrownBy(() -> ProfileReader.parse(printed.replace("profile\":1", "profile\":2")))
        .hasMessageContaining("newer Skewlab");
  }

  /** The hot key's text must also find its rows again, or generated code would salt nothing. */
  private static void assertEqualsAScan(String printed) {
    KeyProfile pasted = ProfileReader.parse(printed);
    SharedSpark.Scanned scanned =
        SharedSpark.scan(
            DataSource.ofQuery(ODD),
            pasted.columns().stream().map(Field::text).toArray(String[]::new));
    Scenario scenario = Scenario.of(pasted);
    FixPlan plan = scenario.openingPlan().turningOn(Fix.SALT);
    Preview preview = Preview.of(pasted, scenario.job(), plan);
    KeyCount timed =
        pasted.topKeys().stream().filter(key -> !key.value().hasNull()).findFirst().orElseThrow();

    assertThat(pasted.columns()).isEqualTo(scanned.profile().columns());
    assertThat(pasted.distinctKeys()).isEqualTo(61);
    assertThat(pasted.topKeys().get(0).value())
        .isEqualTo(scanned.profile().topKeys().get(0).value());
    assertThat(
            SharedSpark.SPARK
                .find(scanned.data(), List.of(timed.value()), Progress.IGNORED)
                .get(0)
                .hash())
        .isEqualTo(timed.hash());
    assertThat(preview.certainty()).isEqualTo(Certainty.EXACT);
    assertThat(preview.after().rows())
        .hasSize(7)
        .isEqualTo(scanned.exactPreview(scenario.job(), plan).after().rows());
  }
}
