package skewlab.diagnosis;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static skewlab.eventlog.MadeUpLog.MIB;
import static skewlab.eventlog.MadeUpLog.task;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.eventlog.Logs;
import skewlab.eventlog.MadeUpLog;
import skewlab.shuffle.AdaptiveReads;

class KeyHintTest {
  private static final String SCAN =
      "FileScan parquet [s#1,i#2,n#3L,d#4,t#5] ReadSchema:"
          + " struct<s:string,nested:struct<i:string>,i:int,n:bigint,d:decimal(9,2),t:timestamp>";

  @ParameterizedTest
  @CsvSource({
    "causes/null-left-join, 4, NULL",
    "causes/sentinel-window, 3, -1",
    "causes/stuck, 4, NULL",
    "causes/stuck-coalesced, 6, NULL",
    "causes/aqe-coalesced-sentinel, 6, UNKNOWN",
    "causes/three-keys, 3, 0",
    "recorded/stage-retry, 4.1, NULL",
    "recorded/failed-hot-task, 4, UNKNOWN",
    "recorded/key-types, 6, -1",
    "recorded/key-types, 13, NULL",
    "causes/whale-join, 4, ''",
    "causes/write-by-country, 3, ''",
    "causes/aqe-window, 4, ''"
  })
  void suspectsThePlaceholderThatIsReallyHotAndNoOther(String log, String label, String suspect) {
    assertThat(suspects(Logs.stage(Logs.diagnosis(log), label))).isEqualTo(suspect);
  }

  @Test
  void countsBackThroughAqesMergingToTheRealPartition() {
    Integer unmerged =
        Logs.worst("causes/whale-join").shuffleContext().orElseThrow().hot().get(0).partition();

    for (String log :
        List.of("causes/aqe-window", "causes/aqe-wrong-side", "causes/aqe-extra-shuffle")) {
      assertThat(Logs.worst(log).shuffleContext().orElseThrow().hot().get(0).partition())
          .isEqualTo(unmerged);
    }
  }

  @Test
  void givesTheChanceOfACoincidence() {
    Note note = Logs.worst("causes/sentinel-window").keyHint().orElseThrow().note();

    // NULL, -1 and 0, each with one chance in 200.
    assertThat(note.text())
        .isEqualTo(
            "-1 hashes to partition 13 of 200, and 13 is the hot one. The chance of a coincidence"
                + " is 1.5%.");
  }

  @ParameterizedTest
  @CsvSource({"2, 2026-03-01", "4, 19.9", "6, -1", "8, 0.25", "10, 7 2026-03-01"})
  void aTypedValueLandsWhereSparkPutIt(String label, String values) {
    KeyHint hint = Logs.stage(Logs.diagnosis("recorded/key-types"), label).keyHint().orElseThrow();
    List<String> types = hint.keys().stream().map(Key::type).toList();

    assertThat(hint.place(List.of(values.split(" ", -1)), types).hot()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "s#1, 100, UNKNOWN",
    "s#1, 13, ''",
    "i#2, 13, -1",
    "i#2, 100, ''",
    "n#3L, 193, -1",
    "n#3L, 13, ''",
    "t#5, 42, NULL"
  })
  void triesOnlyValuesOfTheKeysType(String key, int hot, String suspect) {
    assertThat(suspects(hotAt(hot, 200, key))).isEqualTo(suspect);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          d#4                                                                    | decimal(9,2)
          cast(s#1 as bigint)                                                    | bigint
          coalesce(i#2, -1)                                                      | int
          (n#3L % 3)                                                             | bigint
          (d#4 * d#4)                                                            |
          upper(trim(s#1, None))                                                 | string
          CASE WHEN (i#2 > 1) THEN N/A ELSE concat(c, cast(n#3L as string)) END  | string
          CASE WHEN isnull(s#1) THEN n#3L WHEN (i#2 = 1) THEN 0 END              | bigint
          if ((n#3L < 9)) null else if (isnull(s#1)) 0 else pmod(i#2, 7)         | int
          my_udf(s#1)                                                            |
          """)
  void worksOutTheTypeOfAComputedKey(String expression, String type) {
    assertThat(hotAt(1, 8, expression).keyHint().orElseThrow().keys().get(0).type())
        .isEqualTo(type);
  }

  @ParameterizedTest
  @CsvSource({
    "200, Likely key: NULL",
    "16, Possible key: NULL",
    "4, The log does not name the key"
  })
  void fewerPartitionsMakeAHitMeanLess(int partitions, String title) {
    assertThat(hotAt(42 % partitions, partitions, "s#1").keyHint().orElseThrow().note().title())
        .startsWith(title);
  }

  @Test
  void namesNoKeyWhereAqeCouldNotSeeTheHotPartition() {
    Note note = Logs.worst("recorded/many-partitions").keyHint().orElseThrow().note();

    assertThat(note.title()).isEqualTo("The log does not name the key");
    assertThat(note.text()).contains("only average sizes");
  }

  @Property(seed = "1", tries = 60)
  void afterMergingOfEvenPartitionsTheHotOneIsFound(@ForAll long seed) {
    assertThat(suspects(mergedByAqe(new Random(seed), 0.04))).isEqualTo("UNKNOWN");
  }

  @Property(seed = "2", tries = 60)
  void afterMergingOfUnevenPartitionsTheKeyIsNeverRuledOut(@ForAll long seed) {
    assertThat(mergedByAqe(new Random(seed), 0.8).keyHint().orElseThrow().note().title())
        .doesNotContain("Likely a real value");
  }

  @Test
  void marksHashingAsAnAssumptionOnAVendorsRuntime() {
    String text =
        Logs.text("causes/null-left-join")
            .replace(
                "\"Spark Properties\":{",
                "\"Spark"
                    + " Properties\":{\"spark.databricks.clusterUsageTags.sparkVersion\":\"15.4\",");

    assertThat(Logs.diagnose(text).stages().get(0).keyHint().orElseThrow().note().text())
        .endsWith("This assumes that Databricks hashes as Apache Spark does.");
  }

  @Test
  void writesTheQueryThatConfirmsTheKey() {
    assertThat(
            Logs.worst("recorded/failed-hot-task").shuffleContext().orElseThrow().confirmingQuery())
        .isEqualTo(
            """
            SELECT coalesce(customer_id, 'UNKNOWN'), count(*) AS row_count
            FROM parquet.`file:/warehouse/data/orders`
            GROUP BY coalesce(customer_id, 'UNKNOWN')
            ORDER BY row_count DESC
            LIMIT 20\
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          a`; DROP TABLE t --#7     | SELECT `a``; DROP TABLE t --`,
          coalesce(s#1, ' OR 1 --)  | SELECT coalesce(s, '\\' OR 1 --'),
          """)
  void textFromALogStaysTextInThatQuery(String key, String start) {
    assertThat(hotAt(1, 8, key).shuffleContext().orElseThrow().confirmingQuery()).startsWith(start);
  }

  private static StageDiagnosis hotAt(int hot, int partitions, String key) {
    MadeUpLog.Task ordinary = task(1000).shuffled(MIB, 10_000);
    return new MadeUpLog()
        .query(
            "Window []",
            "Exchange hashpartitioning(key#9, " + partitions + ")",
            "Project [" + key + " AS key#9]",
            SCAN)
        .stage(partitions)
        .run(hot, ordinary)
        .run(task(60_000).shuffled(90 * MIB, 900_000))
        .run(partitions - hot - 1, ordinary)
        .worst();
  }

  /** 200 partitions with UNKNOWN's hot, merged by AQE's rule for some number of cores. */
  private static StageDiagnosis mergedByAqe(Random random, double spread) {
    long[] bytes =
        LongStream.generate(() -> (long) (MIB * Math.exp(spread * random.nextGaussian())))
            .limit(200)
            .toArray();
    bytes[100] = 2000 * MIB;
    List<AdaptiveReads.Read> reads =
        AdaptiveReads.ofCoalescing(bytes, 0, 1, (3 + random.nextInt(30)) * MIB + MIB / 2);
    MadeUpLog log =
        new MadeUpLog()
            .query(
                "Window []",
                "AQEShuffleRead coalesced",
                "Exchange hashpartitioning(s#1, 200)",
                SCAN)
            .stage(reads.size());
    for (AdaptiveReads.Read read : reads) {
      long size = Arrays.stream(bytes, read.from(), read.to()).sum();
      log.run(task(size / 10_000).shuffled(size, size / 100));
    }
    return log.worst();
  }

  private static String suspects(StageDiagnosis stage) {
    return stage.keyHint().orElseThrow().suspects().stream()
        .map(Suspect::label)
        .collect(joining(" "));
  }
}
