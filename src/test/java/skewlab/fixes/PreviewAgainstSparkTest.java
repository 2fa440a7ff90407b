package skewlab.fixes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.Certainty;
import skewlab.base.Progress;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyTests;
import skewlab.keys.Salt;
import skewlab.recipes.SparkCheck;
import skewlab.shuffle.Murmur3;
import skewlab.spark.SharedSpark;
import skewlab.spark.SharedSpark.Scanned;

/** Previews beside the shuffles that Spark really makes of the generated code. */
class PreviewAgainstSparkTest {
  private static final String ORDERS =
      "SELECT id, CASE WHEN id % 10 < 3 THEN NULL WHEN id % 10 = 3 THEN 'whale' WHEN id % 20 = 4"
          + " THEN 'UNKNOWN' ELSE concat('c', pmod(xxhash64(id), 3000)) END AS k, pmod(xxhash64(id,"
          + " 1), 1000000) AS amount FROM range(0, 16000, 1, 4)";
  private static final Scanned SCANNED = SharedSpark.scan(DataSource.ofQuery(ORDERS), "k");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CAST(n AS TINYINT)",
        "n = 0",
        "CAST(n / 7 AS FLOAT)",
        "if(n = 0, if(id % 4 = 0, -0.0D, 0.0D), if(n = 1, double('NaN'), n / 7D))",
        "CAST(n / 7 AS DECIMAL(30, 9))",
        "timestamp_micros(1700000000123456 + n)",
        "CAST(timestamp_micros(1700000000123456 + n) AS TIMESTAMP_NTZ)",
        "make_dt_interval(int(n), 1, 2, 3.5)",
        "unhex(concat('ff00', hex(n + 16)))",
        "concat('it''s \\\\ \"a\"\\n${key} `', n, '😀')",
        "named_struct('a b', n, 'when', timestamp_micros(n + 1), 'list', array('x', NULL))",
        "array(n, NULL)",
        "collate(concat(if(id % 4 = 0, 'key', 'KEY'), n), 'UTF8_LCASE')"
      })
  void saltsKeysOfEveryTypeRowForRow(String key) {
    Scanned scanned =
        SharedSpark.scan(
            DataSource.ofQuery(
                "SELECT id, "
                    + key
                    + " AS k FROM (SELECT id, if(id % 2 = 0, 0, id % 101) AS n FROM range(0, 3000,"
                    + " 1, 2))"),
            "k");
    Job job = Job.of(Operation.REPARTITION, 12, scanned.profile());
    Salting salting =
        new Salting(
            new Salt(Field.column("id", "BIGINT"), 6),
            false,
            scanned.profile().topKeys().stream().limit(2).map(KeyCount::value).toList());

    assertRowForRow(
        scanned.check(
            job,
            FixPlan.suggested(scanned.profile(), job, salting.salt().column())
                .with(salting)
                .turningOn(Fix.SALT)));
  }

  @ParameterizedTest
  @CsvSource({
    "INNER_JOIN, ''", "INNER_JOIN, SALT", "LEFT_JOIN, SPLIT_KEYS SALT PARTITIONS", "RIGHT_JOIN, ''",
        "FULL_JOIN, SPLIT_KEYS",
    "SEMI_JOIN, SALT", "ANTI_JOIN, SALT", "WINDOW, ''", "WINDOW_TOTAL, DROP_NULLS", "WRITE, SALT"
  })
  void showsWhatEachOperationReallyShuffles(Operation operation, String fixes) {
    Job job = job(operation, 17);
    Set<Fix> on =
        Arrays.stream(Fix.values())
            .filter(fix -> fixes.contains(fix.name()))
            .collect(Collectors.toSet());

    assertRowForRow(SCANNED.check(job, plan(job).withMorePartitions(23).using(on)));
  }

  @Test
  void saltsAllKeysRowForRow() {
    Job job = job(Operation.LEFT_JOIN, 16);
    FixPlan plan = plan(job).turningOn(Fix.SALT);

    assertRowForRow(SCANNED.check(job, plan.with(plan.salting().ofAllKeys(true).withCount(7))));
  }

  @Test
  void staysExactWithMoreKeysThanAreKeptOneByOne() {
    Scanned scanned =
        SharedSpark.scan(
            DataSource.ofQuery(
                "SELECT id, if(id % 9 = 0, -1, id) AS a, if(id % 7 = 0, NULL, 1) AS b FROM range(0,"
                    + " 240000, 1, 2)"),
            "a",
            "b");
    Job typed = Job.of(Operation.REPARTITION, 37, scanned.profile());
    FixPlan plan =
        FixPlan.suggested(scanned.profile(), typed, scanned.field("id"))
            .using(Set.of(Fix.DROP_NULLS, Fix.SALT));

    assertThat(
            Preview.of(scanned.profile(), typed.withPartitions(1024), plan.using(Set.of()))
                .certainty())
        .isEqualTo(Certainty.EXACT);
    assertThat(Preview.of(scanned.profile(), typed, plan.using(Set.of())).certainty())
        .isEqualTo(Certainty.ESTIMATED);
    assertRowForRow(scanned.check(typed, plan));
  }

  @ParameterizedTest
  @EnumSource(names = {"AGGREGATE", "COUNT_DISTINCT", "TOP_K", "NULL_SAFE_JOIN"})
  void estimatesWhatSparkCombinesOrHashesDifferently(Operation operation) {
    Job job = job(operation, 8).withTopK(2);

    SparkCheck check = SCANNED.check(job, plan(job));

    long[] predicted = check.predicted().after().rows();
    assertThat(check.predicted().certainty()).isEqualTo(Certainty.ESTIMATED);
    for (int partition = 0; partition < predicted.length; partition++) {
      assertThat(predicted[partition]).isCloseTo(check.realRows()[partition], withPercentage(20));
    }
  }

  @Test
  void theTutorialsIntSaltIsExactToo() {
    Job job = job(Operation.LEFT_JOIN, 12);
    FixPlan plan = plan(job).turningOn(Fix.SALT);

    SparkCheck check = SCANNED.check(job, plan.with(plan.salting().asInt(true)));

    assertRowForRow(check);
    assertThat(check.outcome().sameResult()).isTrue();
    assertThat(check.realRows()).isNotEqualTo(SCANNED.exactPreview(job, plan).after().rows());
  }

  @Test
  void aKeyIsHashedAsTheWiderTypeThatItsJoinCompares() {
    Scanned ints =
        SharedSpark.scan(
            DataSource.ofQuery("SELECT id, int(if(id % 2 = 0, -1, id)) AS k FROM range(4000)")
                .named("facts"),
            "k");
    DataSource longs = DataSource.ofQuery("SELECT id AS k FROM range(-1, 4000)").named("dimension");
    Scenario scenario =
        Scenario.of(ints.profile())
            .scannedFrom(
                ints.data(), SharedSpark.SPARK.describe(ints.data().source(), Progress.IGNORED));
    JoinKeys keys =
        JoinKeys.of(
            SharedSpark.SPARK, ints.profile().columns(), longs, List.of("k"), Progress.IGNORED);

    Scenario widened =
        scenario.widened(
            scenario.job().withPartitions(16), keys, longs, SharedSpark.SPARK, Progress.IGNORED);
    SparkCheck check =
        new Scanned(widened.data(), widened.profile()).check(widened.job(), widened.openingPlan());

    assertThat(widened.profile().topKeys().get(0).hash())
        .isEqualTo(Murmur3.hashLong(-1, Murmur3.SEED));
    assertThat(check.outcome().sameResult()).isTrue();
    assertRowForRow(check);
  }

  @Test
  void theCheckNoticesAFixThatLosesRows() {
    Job job = job(Operation.LEFT_JOIN, 4);

    SparkCheck check = SCANNED.check(job, plan(job).turningOn(Fix.DROP_NULLS));

    assertThat(check.predicted().changeOfResult()).isPresent();
    assertThat(check.outcome().sameResult()).isFalse();
    assertThat(check.outcome().original().resultRows() - check.outcome().fixed().resultRows())
        .isEqualTo(4800);
  }

  @Test
  void catchesASaltColumnThatHardlyVaries() {
    Job job = job(Operation.LEFT_JOIN, 200);
    FixPlan plan = plan(job).turningOn(Fix.SALT);

    assertThat(SaltHealth.columnWarning(SCANNED.exactPreview(job, plan))).isEmpty();
    assertThat(
            SaltHealth.columnWarning(
                SCANNED.exactPreview(job, plan.with(plan.salting().by(SCANNED.field("id % 3"))))))
        .get()
        .asString()
        .contains("hardly varies", "only 3 salts");
  }

  @Test
  void countsTheFilesThatASaltedWriteMakes() {
    Job job = job(Operation.WRITE, 20);
    FixPlan plan = plan(job).turningOn(Fix.SALT);
    String salt = plan.salting().sql(new KeyTests(SCANNED.profile().columns()));
    String files =
        "SELECT count(*) AS n FROM (" + ORDERS + ") GROUP BY k, pmod(hash(k, " + salt + "), 20)";
    List<String> real =
        SharedSpark.SPARK
            .describe(
                DataSource.ofQuery("SELECT count(*), max(n) FROM (" + files + ")"),
                Progress.IGNORED)
            .firstRows()
            .get(0);

    assertThat(WrittenFiles.after(SCANNED.exactPreview(job, plan)))
        .isEqualTo(
            new WrittenFiles(Long.parseLong(real.get(0)), Long.parseLong(real.get(1)), true));
  }

  private static Job job(Operation operation, int partitions) {
    return Job.of(operation, partitions, SCANNED.profile())
        .measuring(Field.column("amount", "BIGINT"));
  }

  private static FixPlan plan(Job job) {
    return FixPlan.suggested(
        SCANNED.profile(), job.withPartitions(200), Field.column("id", "BIGINT"));
  }

  private static void assertRowForRow(SparkCheck check) {
    assertThat(check.predicted().certainty()).isEqualTo(Certainty.EXACT);
    assertThat(check.predicted().after().rows()).isEqualTo(check.realRows());
  }
}
