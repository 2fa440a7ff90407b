package skewlab.fixes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import skewlab.keys.CountsTable;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.shuffle.AqeSettings;

class RecommendationTest {
  private static final Field ID = Field.column("id", "BIGINT");
  private static final KeyProfile SKEWED = profile("NULL,400000000\nwhale,50000000");

  @ParameterizedTest
  @EnumSource(Operation.class)
  void neverChangesTheResultAndAlwaysShrinksTheLargestTask(Operation operation) {
    Job job = Job.of(operation, 200, SKEWED);

    Recommendation advice = advise(SKEWED, job);

    assertThat(advice.reason()).endsWith(".");
    advice
        .plan()
        .map(plan -> Preview.of(SKEWED, job, plan))
        .ifPresent(
            preview -> {
              assertThat(preview.changeOfResult()).isEmpty();
              assertThat(preview.after().largest()).isLessThan(preview.before().largest());
            });
  }

  @ParameterizedTest
  @CsvSource({
    "LEFT_JOIN, AQE",
    "FULL_JOIN, SPLIT_KEYS",
    "WRITE, REBALANCE",
    "WINDOW_TOTAL, BROADCAST",
    "REPARTITION, SALT"
  })
  void picksTheCheapestFixThatTheOperationAllows(Operation operation, Fix expected) {
    assertThat(advise(SKEWED, Job.of(operation, 200, SKEWED)).plan().orElseThrow().fixes())
        .containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "AGGREGATE, Nothing to fix, only a few rows of a key",
    "COUNT_DISTINCT, Nothing to fix, counted value",
    "WINDOW, Do not salt, No rewrite exists",
    "COLLECT_LIST, Do not salt, each whole list",
    "WHOLE_GROUPS, Do not salt, applyInPandas"
  })
  void saysWhenToLeaveTheJobAlone(Operation operation, String title, String reason) {
    Recommendation advice = advise(SKEWED, Job.of(operation, 200, SKEWED));

    assertThat(advice.plan()).isEmpty();
    assertThat(advice.title()).isEqualTo(title);
    assertThat(advice.reason()).contains(reason);
  }

  @Test
  void nullsAloneAreNothingToFixInAnInnerJoin() {
    KeyProfile nulls = profile("NULL,400000000");

    assertThat(advise(nulls, Job.of(Operation.INNER_JOIN, 200, nulls)).reason())
        .contains("filters the null keys");
  }

  @Test
  void broadcastsASmallSideAndSaltsOtherwiseWhereAqeCannotSplit() {
    Job job =
        Job.of(Operation.LEFT_JOIN, 200, SKEWED)
            .with(environment(32, Optional.empty(), Optional.of("It is bucketed.")));

    assertThat(
            advise(SKEWED, job.with(job.other().withBytes(50 << 20))).plan().orElseThrow().fixes())
        .containsExactly(Fix.BROADCAST);
    assertThat(
            advise(SKEWED, job.with(job.other().withBytes(5L << 30))).plan().orElseThrow().fixes())
        .containsExactly(Fix.SALT);
  }

  @Test
  void advisesAgainstBalanceThatSavesNoTime() {
    Optional<TaskTimes> times = Optional.of(new TaskTimes(Operation.LEFT_JOIN, 0, 0.001));
    Job job = Job.of(Operation.LEFT_JOIN, 200, SKEWED);

    assertThat(advise(SKEWED, job.with(environment(2, times, Optional.empty()))).reason())
        .startsWith("On 2 cores");
    assertThat(advise(SKEWED, job.with(environment(64, times, Optional.empty()))).plan())
        .isPresent();
  }

  private static Job.Environment environment(
      int cores, Optional<TaskTimes> times, Optional<String> aqeObstacle) {
    return new Job.Environment(cores, 10 << 20, false, true, times, aqeObstacle);
  }

  private static Recommendation advise(KeyProfile profile, Job job) {
    return Recommendation.of(profile, job, AqeSettings.DEFAULTS, ID);
  }

  private static KeyProfile profile(String rows) {
    return CountsTable.parse("k,count\n" + rows).withTotal(1_000_000_000).toProfile("string");
  }
}
