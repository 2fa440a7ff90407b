package skewlab.fixes;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.base.Certainty;
import skewlab.base.TypedNumbers;
import skewlab.keys.CountsTable;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.shuffle.AqeSettings;

/** Previews from counts alone, which need no Spark. */
class PreviewTest {
  private static final KeyProfile PROFILE =
      CountsTable.parse("k,count\nNULL,400000000\nUNKNOWN,90000000\nwhale,50000000")
          .withTotal(1_000_000_000)
          .toProfile("string");

  @Property(seed = "5")
  void neitherLosesNorInventsRows(
      @ForAll @IntRange(min = 1, max = 3000) int partitions,
      @ForAll @IntRange(min = 1, max = 500) int salts,
      @ForAll boolean allKeys,
      @ForAll boolean aqe) {
    Job job = Job.of(Operation.LEFT_JOIN, partitions, PROFILE);
    FixPlan plan = plan(job).using(aqe ? Set.of(Fix.SALT, Fix.AQE) : Set.of(Fix.SALT));

    Preview preview =
        Preview.of(PROFILE, job, plan.with(plan.salting().withCount(salts).ofAllKeys(allKeys)));

    assertThat(preview.before().total()).isEqualTo(1_000_000_000);
    assertThat(preview.after().total()).isEqualTo(1_000_000_000);
    assertThat(preview.certainty()).isEqualTo(Certainty.ESTIMATED);
  }

  @Test
  void morePartitionsNeverSplitAKey() {
    Job job = job(Operation.LEFT_JOIN);

    assertThat(
            Preview.of(PROFILE, job, plan(job).withMorePartitions(2000).turningOn(Fix.PARTITIONS))
                .after()
                .largest())
        .isGreaterThan(400_000_000);
  }

  @Test
  void scalesAnExtractToProduction() {
    Job job = job(Operation.LEFT_JOIN);
    Preview scaled = Preview.of(PROFILE, job.with(job.size().scaledTo(3_000_000_000L)), plan(job));

    assertThat(scaled.before().largest())
        .isEqualTo(3 * Preview.of(PROFILE, job, plan(job)).before().largest());
    assertThat(scaled.assumptions()).anyMatch(text -> text.contains("scaled by 3×"));
  }

  @Test
  void saltedNullsCostNoCopiesUnlessNullsMatch() {
    assertThat(copiedRows(Operation.LEFT_JOIN)).hasValue(2 * 31);
    assertThat(copiedRows(Operation.NULL_SAFE_LEFT_JOIN)).hasValue(3 * 31);
  }

  @Test
  void aqeSaysWhyItWouldNotFire() {
    Job job = job(Operation.LEFT_JOIN);
    Job keyUsedAgain = job.with(job.environment().withKeyUsedAgain(true));

    assertThat(AqeOutlook.of(PROFILE, job, plan(job)).fires()).isTrue();
    assertThat(AqeOutlook.of(PROFILE, job.withPartitions(4000), plan(job)).explanation())
        .contains("over 2,000 partitions");
    assertThat(
            AqeOutlook.of(PROFILE, job.with(job.size().withMapTasks(1)), plan(job)).explanation())
        .contains("one map task");
    assertThat(AqeOutlook.of(PROFILE, keyUsedAgain, plan(job)).remedy())
        .contains(AqeSettings.DEFAULTS.withForce(true));
  }

  @ParameterizedTest
  @CsvSource({"10 MB, UNDER_THRESHOLD", "80 MB, BY_HINT", "2 GB, RISKY", "8 GB, TOO_LARGE"})
  void judgesABroadcastBySize(String size, BroadcastFit fit) {
    Job job = job(Operation.LEFT_JOIN);
    Job sized = job.with(job.other().withBytes(TypedNumbers.bytes(size)));

    assertThat(BroadcastFit.of(sized)).isEqualTo(fit);
    assertThat(Safety.of(Fix.BROADCAST, sized, plan(job)).usable())
        .isEqualTo(fit != BroadcastFit.TOO_LARGE);
  }

  @Test
  void droppingAPlaceholderIsSafeOnlyIfItIsKnownToMatchNothing() {
    Job unseen = job(Operation.INNER_JOIN);
    KeyValue unknown = KeyValue.of("UNKNOWN");
    Job seen =
        unseen.with(
            new OtherSide(
                "other",
                PROFILE.columns(),
                9,
                9,
                DataSource.ofQuery("FROM other"),
                Map.of(unknown, 0L)));
    FixPlan plan = plan(unseen).dropping(new KeySelection(true, List.of(unknown)));

    assertThat(Safety.of(Fix.DROP_NULLS, unseen, plan).status())
        .isEqualTo(Safety.Status.CHANGES_RESULT);
    assertThat(Safety.of(Fix.DROP_NULLS, seen, plan).status()).isEqualTo(Safety.Status.SAFE);
  }

  @ParameterizedTest
  @CsvSource({
    "INNER_JOIN, AQE PARTITIONS BROADCAST DROP_NULLS SPLIT_KEYS SALT",
    "SEMI_JOIN, AQE PARTITIONS BROADCAST DROP_NULLS SPLIT_KEYS SALT",
    "LEFT_JOIN, AQE PARTITIONS BROADCAST SPLIT_KEYS SALT",
    "ANTI_JOIN, AQE PARTITIONS BROADCAST SPLIT_KEYS SALT",
    "NULL_SAFE_JOIN, AQE PARTITIONS BROADCAST SPLIT_KEYS SALT",
    "RIGHT_JOIN, PARTITIONS DROP_NULLS SPLIT_KEYS",
    "FULL_JOIN, PARTITIONS SPLIT_KEYS",
    "NOT_IN, BROADCAST",
    "AGGREGATE, PARTITIONS SALT",
    "PERCENTILE, PARTITIONS",
    "WINDOW, PARTITIONS",
    "WINDOW_TOTAL, PARTITIONS BROADCAST",
    "WRITE, PARTITIONS REBALANCE SALT"
  })
  void callsOnlyTheseFixesSafe(Operation operation, String safe) {
    Job job = job(operation);

    assertThat(
            Arrays.stream(Fix.values())
                .filter(fix -> Safety.of(fix, job, plan(job)).status() == Safety.Status.SAFE)
                .map(Fix::name)
                .collect(joining(" ")))
        .isEqualTo(safe);
  }

  @Test
  void putsAFixThatHelpsBeforeACheaperOneThatDoesNot() {
    Job job = job(Operation.TOP_K).with(Job.Environment.DEFAULTS.withPruning(false));

    assertThat(Advice.bestFirst(PROFILE, job, plan(job)))
        .extracting(Advice::fix)
        .startsWith(Fix.SALT, Fix.PARTITIONS);
  }

  private static OptionalLong copiedRows(Operation operation) {
    return Preview.of(PROFILE, job(operation), plan(job(operation)).turningOn(Fix.SALT))
        .copiedRows();
  }

  private static Job job(Operation operation) {
    return Job.of(operation, 200, PROFILE);
  }

  private static FixPlan plan(Job job) {
    return FixPlan.suggested(PROFILE, job, Field.column("id", ""));
  }
}
