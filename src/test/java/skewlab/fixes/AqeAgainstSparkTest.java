package skewlab.fixes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.keys.DataSource;
import skewlab.keys.Salt;
import skewlab.recipes.SparkCheck;
import skewlab.shuffle.AqeSettings;
import skewlab.spark.SharedSpark;
import skewlab.spark.SharedSpark.Scanned;

/**
 * The AQE simulation beside real adaptive runs. docs/previews.md gives the errors that it prints.
 */
class AqeAgainstSparkTest {
  private static final int MIB = 1 << 20;
  private static final Scanned EVEN =
      SharedSpark.scan(
          DataSource.ofQuery(
              "SELECT id, CASE WHEN id % 10 < 4 THEN NULL WHEN id % 10 = 4 THEN -1 ELSE"
                  + " pmod(xxhash64(id), 50000) END AS k, sha2(string(id), 256) AS payload FROM"
                  + " range(0, 300000, 1, 16)"),
          "k");

  /** The hot keys are in a few map tasks, as in data that was written sorted or by day. */
  private static final Scanned SORTED =
      SharedSpark.scan(
          DataSource.ofQuery(
              "SELECT id, CASE WHEN id < 75000 THEN -1 WHEN id < 93750 THEN -2 ELSE"
                  + " pmod(xxhash64(id), 50000) END AS k, sha2(string(id), 256) AS payload FROM"
                  + " range(0, 300000, 1, 16)"),
          "k");

  /**
   * What the simulation cannot see: the hot key grows from task to task, and has the wider rows.
   */
  private static final Scanned UNEVEN =
      SharedSpark.scan(
          DataSource.ofQuery(
              "SELECT id, k, if(k = -1, concat(sha2(string(id), 256), md5(string(id))),"
                  + " sha2(string(id), 256)) AS payload FROM (SELECT id, if(pmod(xxhash64(id, 1),"
                  + " 400000) < id, -1, pmod(xxhash64(id), 50000)) AS k FROM range(0, 300000, 1,"
                  + " 16))"),
          "k");

  @ParameterizedTest
  @CsvSource({
    "even, LEFT_JOIN, AQE, 256, 64, false, 10",
    "even, LEFT_JOIN, AQE, 4, 2, true, 10",
    "even, INNER_JOIN, AQE, 1, 1, true, 10",
    "even, WRITE, REBALANCE, 256, 3, true, 10",
    "sorted, LEFT_JOIN, AQE, 1, 1, true, 25",
    "uneven, LEFT_JOIN, AQE, 4, 2, true, 50"
  })
  void predictsWhetherItSplitsAndRoughlyHow(
      String data,
      Operation operation,
      Fix fix,
      int thresholdMib,
      int advisoryMib,
      boolean splits,
      int percent) {
    Scanned scanned = Map.of("even", EVEN, "sorted", SORTED, "uneven", UNEVEN).get(data);
    Job job = Job.of(operation, 64, scanned.profile()).with(Job.Environment.DEFAULTS.withCores(8));
    FixPlan plan =
        FixPlan.suggested(scanned.profile(), job, Salt.ZERO.column())
            .turningOn(fix)
            .with(
                AqeSettings.DEFAULTS
                    .withThreshold((long) thresholdMib * MIB)
                    .withAdvisory((long) advisoryMib * MIB));

    SparkCheck check = scanned.check(job, plan);

    Balance predicted = check.predicted().after();
    long realLargest = Arrays.stream(check.realRows()).max().orElseThrow();
    System.out.printf(
        "%s, %s, threshold %d MiB, advisory %d MiB: %d tasks predicted, %d real; largest %d"
            + " predicted, %d real%n",
        data,
        operation,
        thresholdMib,
        advisoryMib,
        predicted.rows().length,
        check.realRows().length,
        predicted.largest(),
        realLargest);
    assertThat(check.outcome().sameResult()).isTrue();
    assertThat(realLargest < check.predicted().before().largest()).isEqualTo(splits);
    assertThat(predicted.largest() < check.predicted().before().largest()).isEqualTo(splits);
    assertThat(predicted.largest()).isCloseTo(realLargest, withPercentage(percent));
    assertThat(predicted.rows().length).isCloseTo(check.realRows().length, withPercentage(percent));
  }

  @Test
  void theSuggestedSettingsMakeRealSparkSplit() {
    Job job = Job.of(Operation.LEFT_JOIN, 64, EVEN.profile());
    FixPlan plan = FixPlan.suggested(EVEN.profile(), job, Salt.ZERO.column()).turningOn(Fix.AQE);
    AqeOutlook outlook = AqeOutlook.of(EVEN.profile(), job, plan);
    assertThat(outlook.explanation()).contains("under the 256 MiB threshold");

    SparkCheck check = EVEN.check(job, plan.with(outlook.remedy().orElseThrow()));

    assertThat(Arrays.stream(check.realRows()).max().orElseThrow())
        .isLessThan(check.predicted().before().largest() / 3);
  }
}
