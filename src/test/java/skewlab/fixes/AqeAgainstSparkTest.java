package skewlab.fixes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import java.util.Arrays;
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
  private static final Scanned SCANNED =
      SharedSpark.scan(
          DataSource.ofQuery(
              "SELECT id, CASE WHEN id % 10 < 4 THEN NULL WHEN id % 10 = 4 THEN -1 ELSE"
                  + " pmod(xxhash64(id), 50000) END AS k, sha2(string(id), 256) AS payload FROM"
                  + " range(0, 300000, 1, 16)"),
          "k");

  @ParameterizedTest
  @CsvSource({
    "LEFT_JOIN, AQE, 256, 64, false",
    "LEFT_JOIN, AQE, 4, 2, true",
    "LEFT_JOIN, AQE, 1, 1, true",
    "INNER_JOIN, AQE, 1, 1, true",
    "WRITE, REBALANCE, 256, 3, true"
  })
  void predictsWhetherItSplitsAndRoughlyHow(
      Operation operation, Fix fix, int thresholdMib, int advisoryMib, boolean splits) {
    Job job = Job.of(operation, 64, SCANNED.profile()).with(Job.Environment.DEFAULTS.withCores(8));
    FixPlan plan =
        FixPlan.suggested(SCANNED.profile(), job, Salt.ZERO.column())
            .turningOn(fix)
            .with(
                AqeSettings.DEFAULTS
                    .withThreshold((long) thresholdMib * MIB)
                    .withAdvisory((long) advisoryMib * MIB));

    SparkCheck check = SCANNED.check(job, plan);

    Balance predicted = check.predicted().after();
    long realLargest = Arrays.stream(check.realRows()).max().orElseThrow();
    System.out.printf(
        "%s, threshold %d MiB, advisory %d MiB: %d tasks predicted, %d real; largest %d predicted,"
            + " %d real%n",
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
    assertThat(predicted.largest()).isCloseTo(realLargest, withPercentage(25));
    assertThat(predicted.rows().length).isCloseTo(check.realRows().length, withPercentage(25));
  }

  @Test
  void theSuggestedSettingsMakeRealSparkSplit() {
    Job job = Job.of(Operation.LEFT_JOIN, 64, SCANNED.profile());
    FixPlan plan = FixPlan.suggested(SCANNED.profile(), job, Salt.ZERO.column()).turningOn(Fix.AQE);
    AqeOutlook outlook = AqeOutlook.of(SCANNED.profile(), job, plan);
    assertThat(outlook.explanation()).contains("under the 256 MiB threshold");

    SparkCheck check = SCANNED.check(job, plan.with(outlook.remedy().orElseThrow()));

    assertThat(Arrays.stream(check.realRows()).max().orElseThrow())
        .isLessThan(check.predicted().before().largest() / 3);
  }
}
