package skewlab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.Certainty;
import skewlab.eventlog.Logs;
import skewlab.shuffle.JoinType;

/** Real Spark runs, whose cause of slowness is known by construction. */
class RealRunsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          causes/null-left-join    | 4   | hot-partition  | Join on customer_id     | One task read 69× the median and ran 38× as long
          causes/sentinel-window   | 3   | hot-partition  | Window by store_id      | One task read 84× the median and ran 51× as long
          causes/collect-list      | 3   | hot-partition  | Aggregate by seller_id  | One task read 129× the median and ran 7.1× as long
          causes/write-by-country  | 3   | hot-partition  | Write by country        | One task read 330× the median and ran 38× as long
          causes/stuck             | 4   | hot-partition  | Join on customer_id     | The unfinished task holds 77 MiB, 69× the median
          causes/three-keys        | 3   | few-keys       | Write by (order_id % 3) | Only 3 of 200 partitions have any rows
          recorded/aqe-limits      | 17  | few-keys       | Window by (order_id % 3) | Only 3 of 50 partitions hold the data
          recorded/aqe-limits      | 14  | single-task    | Window in one task      | One task got the whole shuffle of 119 MiB, and took 4.7 s
          causes/one-big-file      | 2   | input-skew     | Scan clicks             | One task read 75× the median and ran 22× as long
          causes/join-explosion    | 3   | join-explosion | Join on k               | One task's join turned 48 k rows into 81 M
          causes/slow-executor     | 3   | slow-executor  | Write by even_id        | Tasks on executor 1 ran 19× as long, with no more data
          recorded/gc-pressure     | 3   | gc-pressure    | Write by id             | Tasks spent 83% of their time in garbage collection
          causes/one-slow-task     | 3   | straggler      | Write by even_id        | One task ran 695× as long as the median, and its data does not explain it
          recorded/stage-retry     | 4.1 | hot-partition  | Join on customer_id     | One task read 22× the median and ran 7× as long
          recorded/stage-retry     | 4   | not-judged     | Join on customer_id     | The stage failed after 24 of 50 tasks, with no skew among them
          causes/null-left-join    | 0   | not-judged     | Read schema             | One task, with no other to compare it to
          """)
  void namesTheCause(String log, String label, String verdict, String title, String headline) {
    StageDiagnosis stage = Logs.stage(Logs.diagnosis(log), label);

    assertThat(stage.verdict().id()).isEqualTo(verdict);
    assertThat(stage.operation().title()).isEqualTo(title);
    assertThat(stage.finding().headline()).isEqualTo(headline);
    assertThat(stage.finding().evidence()).isNotEmpty();
    assertThat(List.of(stage.finding().threshold(), stage.finding().nextStep()))
        .allMatch(text -> text.endsWith("."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"causes/null-inner-join", "causes/combinable-count", "causes/aqe-split"})
  void raisesNoAlarmWhereSparkCopesWithAHotKey(String log) {
    assertThat(Logs.diagnosis(log).stages())
        .extracting(StageDiagnosis::verdict)
        .containsOnly(Verdict.BALANCED, Verdict.NOT_JUDGED);
  }

  @Test
  void listsFindingsFirstThenASettledFailureThenTheRestByDuration() {
    assertThat(Logs.diagnosis("recorded/stage-retry").stages())
        .extracting(stage -> stage.stage().label())
        .containsExactly("4.1", "4", "3", "2", "3.1", "2.1", "0", "1");
  }

  @Test
  void namesTheJoinAndItsHeavySide() {
    StageDiagnosis stage = Logs.worst("causes/aqe-wrong-side");
    ShuffleContext shuffle = stage.shuffleContext().orElseThrow();

    assertThat(stage.operation().operator()).isEqualTo("SortMergeJoin");
    assertThat(stage.operation().description())
        .isEqualTo("left join of customers and orders on seller_id");
    assertThat(shuffle.heavySide()).isEqualTo(JoinType.Side.RIGHT);
    assertThat(shuffle.heavy().source().path()).isEqualTo("file:/warehouse/data/orders");
    assertThat(shuffle.partitions()).isEqualTo(200);
  }

  @Test
  void givesAStuckTaskExactlyWhatItReadWhenItWasLeftToFinish() {
    String text = Logs.text("causes/null-left-join");
    StageDiagnosis finished = Logs.worst("causes/null-left-join");
    String cut = text.substring(0, text.lastIndexOf("{\"Event\":\"SparkListenerStageCompleted\""));

    StageDiagnosis stuck =
        Logs.diagnose(Logs.without(cut, line -> endsPartition(line, 42))).stages().get(0);

    assertThat(stuck.culprits().unfinishedLoad())
        .isEqualTo(finished.partitions().shuffleRead(finished.culprits().worst()));
    assertThat(stuck.finding().certainty()).isEqualTo(Certainty.MEASURED);
    assertThat(stuck.finding().evidence())
        .anyMatch(sentence -> sentence.startsWith("Partition 42 has run for at least"));
    assertThat(stuck.timeLost().orElseThrow().atLeast()).isTrue();
  }

  @Test
  void givesAJointFigureWhenSeveralTasksAreStuck() {
    String text = Logs.without(Logs.text("causes/stuck"), line -> endsPartition(line, 30));

    Finding finding = Logs.diagnose(text).stages().get(0).finding();

    assertThat(finding.verdict()).isEqualTo(Verdict.HOT_PARTITION);
    assertThat(finding.headline()).startsWith("2 unfinished tasks hold 78 MiB between them");
  }

  @Test
  void doesNotBlameDataForAStuckTaskThatHasLittle() {
    String text = Logs.text("causes/one-slow-task");
    String cut = text.substring(0, text.lastIndexOf("{\"Event\":\"SparkListenerStageCompleted\""));
    long muchLater = Logs.diagnosis("causes/one-slow-task").run().application().lastSeenMillis();
    String later =
        "{\"Event\":\"SparkListenerExecutorRemoved\",\"Executor ID\":\"9\",\"Timestamp\":"
            + muchLater
            + "}\n";

    Finding finding =
        Logs.diagnose(Logs.without(cut, line -> endsPartition(line, 117)) + later)
            .stages()
            .get(0)
            .finding();

    assertThat(finding.verdict()).isEqualTo(Verdict.STRAGGLER);
    assertThat(finding.headline()).contains("ran at least", "with no more data than others");
  }

  @Test
  void takesRunningOutOfMemoryOnTheHotPartitionForSkewAndShowsTheErrorFirst() {
    StageDiagnosis stage = Logs.worst("recorded/failed-hot-task");

    assertThat(stage.verdict()).isEqualTo(Verdict.HOT_PARTITION);
    assertThat(stage.finding().certainty()).isEqualTo(Certainty.ESTIMATED);
    assertThat(stage.notes().get(0).title())
        .isEqualTo("2 attempts failed on partition 0, the one to blame");
    assertThat(stage.notes().get(0).text()).contains("SparkOutOfMemoryError");
  }

  @ParameterizedTest
  @CsvSource({
    "recorded/spill, 4, 80% of it is from partition 42",
    "recorded/aqe-limits, 17, All of it is from the 3 large tasks"
  })
  void saysWhenTheOutlierCausesTheSpill(String log, String label, String share) {
    assertThat(Logs.stage(Logs.diagnosis(log), label).notes())
        .filteredOn(note -> note.topic() == Note.Topic.SPILL)
        .extracting(Note::text)
        .containsExactly(share + ", so the skew causes it: fix that before adding memory.");
  }

  @Test
  void sizesAStuckScanByTheFilesThatNoFinishedTaskRead() {
    StageDiagnosis stuck = stuckOnTheBigFile(Logs.text("causes/one-big-file"));

    assertThat(stuck.verdict()).isEqualTo(Verdict.INPUT_SKEW);
    assertThat(stuck.finding().certainty()).isEqualTo(Certainty.ESTIMATED);
    assertThat(stuck.largestBytes())
        .isCloseTo(Logs.worst("causes/one-big-file").largestBytes(), withinPercentage(2));
  }

  @Test
  void doesNotSizeAStuckScanOfColumnsOfWhichTasksSkipSome() {
    String text =
        Logs.text("causes/one-big-file").replace("\"Format\":\"CSV\"", "\"Format\":\"Parquet\"");

    assertThat(stuckOnTheBigFile(text).verdict()).isEqualTo(Verdict.NOT_JUDGED);
  }

  /** The big file's task is the last to end. */
  private static StageDiagnosis stuckOnTheBigFile(String text) {
    return Logs.diagnose(text.substring(0, text.lastIndexOf("{\"Event\":\"SparkListenerTaskEnd\"")))
        .stages()
        .get(0);
  }

  private static boolean endsPartition(String line, int partition) {
    return line.contains("SparkListenerTaskEnd")
        && line.contains("\"Partition ID\":" + partition + ",");
  }
}
