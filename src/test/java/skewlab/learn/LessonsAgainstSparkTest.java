package skewlab.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import skewlab.base.Certainty;
import skewlab.base.Progress;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.keys.DataSource;
import skewlab.keys.KeyTests;
import skewlab.recipes.SparkCheck;
import skewlab.spark.SharedSpark;

/** The lessons' exact figures beside what Spark makes of the same tables. */
class LessonsAgainstSparkTest {
  @Test
  void sparkPlacesEveryExactStatesRowsAlike() {
    // A scaled job is compared at the size that it was scaled from.
    List<TableExperiment> exact =
        LessonStates.all().stream()
            .filter(LessonStates.State::isOfTable)
            .map(
                state ->
                    state
                        .bench()
                        .onTable(
                            state
                                .settings()
                                .with(Setting.ROWS, (long) state.experiment().table.rows())))
            .filter(experiment -> experiment.preview.certainty() == Certainty.EXACT)
            .toList();

    assertThat(exact).hasSizeGreaterThan(40);
    assertPlacedAlike(exact);
  }

  @Test
  void sparkGeneratesTheSandboxsPowerLawsAlike() {
    Lesson sandbox = LessonFile.sandbox().read();
    Settings start =
        sandbox
            .steps()
            .get(0)
            .controls()
            .start()
            .with(Setting.ROWS, 10_000L)
            .with(Setting.NULLS, 5);

    assertPlacedAlike(
        Stream.of(0.25, 1.0, 2.0)
            .map(power -> sandbox.bench().onTable(start.with(Setting.POWER, power)))
            .toList());
  }

  @Test
  void realShufflesOfTheCoffeeShopMatchRowForRow() {
    for (LessonStates.State state : LessonStates.of(LessonStates.COURSE.get(0))) {
      if (state.last() && state.experiment().wanted.uses(Fix.SALT)) {
        TableExperiment experiment = state.experiment();
        SparkCheck check =
            SparkCheck.run(
                experiment.preview,
                experiment.lab().orElseThrow().scenario().data().source(),
                SharedSpark.SPARK,
                Progress.IGNORED);

        assertThat(check.realRows()).as(state.name()).isEqualTo(experiment.preview.after().rows());
        assertThat(check.outcome().original().partitionRows()).containsExactly(0L, 0L, 1000L, 0L);
      }
    }
  }

  @Test
  void sparkCountsTheSameFilesAndDistinctValues() {
    TableExperiment write = LessonStates.of(LessonStates.COURSE.get(8)).get(3).experiment();
    TableExperiment distinct = LessonStates.of(LessonStates.COURSE.get(7)).get(9).experiment();

    assertThat(
            answer(
                "SELECT (SELECT count(DISTINCT task, country) FROM (SELECT spark_partition_id() AS"
                    + " task, country FROM "
                    + from(write)
                    + ")),"
                    + " (SELECT count(DISTINCT "
                    + partition(write)
                    + ", country) FROM "
                    + from(write)
                    + "),"
                    + " count(DISTINCT buyer_id), count(DISTINCT buyer_id, "
                    + distinct.wanted.salting().salt().sql("")
                    + ") FROM "
                    + from(distinct)
                    + " WHERE seller_id = 'S-1'"))
        .containsExactly(
            digits(TableFigure.FILES_UNSHUFFLED, write),
            digits(TableFigure.FILES, write),
            digits(TableFigure.DISTINCT, distinct),
            digits(TableFigure.SALTED_DISTINCT, distinct));
  }

  /** One query for each table. Its cells are cut short, so each holds a checksum of the counts. */
  private static void assertPlacedAlike(List<TableExperiment> experiments) {
    experiments.stream()
        .collect(Collectors.groupingBy(LessonsAgainstSparkTest::from))
        .forEach(
            (table, same) -> {
              List<String> partitions =
                  same.stream().map(LessonsAgainstSparkTest::partition).distinct().toList();
              String checksums =
                  IntStream.range(0, partitions.size())
                      .mapToObj(
                          i ->
                              "sum(crc32(concat(col, ':', n))) FILTER (WHERE pos = "
                                  + i
                                  + ") AS c"
                                  + i)
                      .collect(joining(", "));
              List<String> real =
                  answer(
                      "SELECT "
                          + checksums
                          + " FROM (SELECT pos, col, count(*) AS n FROM (SELECT posexplode(array("
                          + String.join(", ", partitions)
                          + ")) FROM "
                          + table
                          + ") GROUP BY pos, col)");
              for (TableExperiment experiment : same) {
                assertThat(String.valueOf(checksum(experiment.preview.after().rows())))
                    .as("%s over %s", partition(experiment), table)
                    .isEqualTo(real.get(partitions.indexOf(partition(experiment))));
              }
            });
  }

  private static long checksum(long[] rows) {
    return IntStream.range(0, rows.length)
        .filter(partition -> rows[partition] > 0)
        .mapToLong(
            partition -> {
              CRC32 crc = new CRC32();
              crc.update((partition + ":" + rows[partition]).getBytes(UTF_8));
              return crc.getValue();
            })
        .sum();
  }

  /** The expression by which a shuffle places a row, and null for a row that skips it. */
  private static String partition(TableExperiment experiment) {
    FixPlan plan = experiment.preview.plan();
    String key = experiment.key().sql();
    String salt =
        plan.uses(Fix.SALT)
            ? ", " + plan.salting().sql(new KeyTests(List.of(experiment.key())))
            : "";
    return "CASE WHEN "
        + (plan.unshuffled(experiment.job).nulls() ? key + " IS NOT NULL" : "true")
        + " THEN pmod(hash("
        + key
        + salt
        + "), "
        + plan.partitions(experiment.job)
        + ") END";
  }

  private static String from(TableExperiment experiment) {
    return "(" + experiment.table.sql(experiment.job.size().mapTasks(), false) + ")";
  }

  private static String digits(TableFigure figure, TableExperiment experiment) {
    return figure.read(experiment).text().replace(",", "");
  }

  private static List<String> answer(String query) {
    return SharedSpark.SPARK
        .describe(DataSource.ofQuery(query), Progress.IGNORED)
        .firstRows()
        .get(0);
  }
}
