package skewlab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.eventlog.Logs;

class AqeReviewTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          causes/aqe-split              | 6  | split                    | AQE split the partitions
          causes/null-left-join         | 4  | disabled below-threshold | set spark.sql.adaptive.enabled=true
          causes/aqe-window             | 4  | not-a-join               | only shuffled joins
          causes/write-by-country       | 3  | disabled not-a-join      | A REBALANCE hint
          recorded/aqe-limits           | 11 | plan-shape               | repartitioned by hand
          causes/aqe-wrong-side         | 6  | side-not-splittable      | The heavy side is the right
          causes/aqe-extra-shuffle      | 6  | extra-shuffle            | forceOptimizeSkewedJoin=true
          causes/aqe-coalesced-sentinel | 6  | below-threshold          | At 110 MiB, the partition is under AQE's floor of 256 MiB
          recorded/many-partitions      | 6  | hidden-sizes             | accurateBlockSkewedFactor=5
          recorded/aqe-limits           | 6  | one-mapper               | one wrote this whole side
          """)
  void givesEveryReasonThatApplies(String log, String label, String kinds, String advice) {
    List<AqeReason> reasons = Logs.stage(Logs.diagnosis(log), label).aqe();

    assertThat(reasons)
        .extracting(reason -> reason.kind().id())
        .containsExactly(kinds.split(" ", -1));
    assertThat(reasons).anyMatch(reason -> reason.text().contains(advice));
  }

  @Test
  void hasNothingToSayOfAStageThatReadsNoShuffle() {
    assertThat(Logs.worst("causes/one-big-file").aqe()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "causes/null-left-join, 2.4.8, needs Spark 3.0 or later",
    "causes/aqe-extra-shuffle, 3.2.1, Spark 3.3 can be told to accept that",
    "recorded/many-partitions, 3.2.1, lower spark.shuffle.accurateBlockThreshold",
    "causes/null-left-join, 3.3.0-amzn-0, assumes Apache Spark's rules and defaults on Amazon EMR"
  })
  void offersOnlyWhatTheRunsVersionHas(String log, String version, String advice) {
    String text = Logs.text(log).replaceFirst("(\"Spark Version\":\")[^\"]*", "$1" + version);

    assertThat(Logs.diagnose(text).stages().get(0).notes())
        .anyMatch(note -> note.text().contains(advice));
  }

  @Test
  void goesByTheQuerysOwnSettings() {
    String text =
        Logs.text("causes/null-left-join")
            .replace(
                "\"modifiedConfigs\":{",
                "\"modifiedConfigs\":{\"spark.sql.adaptive.skewJoin.skewedPartitionFactor\":\"100\",\"spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes\":\"1g\"},\"was\":{");

    assertThat(Logs.diagnose(text).stages().get(0).aqe())
        .extracting(AqeReason::text)
        .anyMatch(reason -> reason.contains("asks for more than 100×"))
        .anyMatch(reason -> reason.startsWith("It is also under AQE's floor of 1 GiB"));
  }
}
