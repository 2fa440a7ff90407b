package skewlab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static skewlab.eventlog.MadeUpLog.MIB;
import static skewlab.eventlog.MadeUpLog.task;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.eventlog.Logs;
import skewlab.eventlog.MadeUpLog;

/** The edges of the rules, on made-up runs. */
class RulesTest {
  private static final MadeUpLog.Task ORDINARY = task(1000).shuffled(MIB, 10_000);

  /** Twenty ordinary tasks, and one more after the first wave. */
  private static StageDiagnosis ordinaryAnd(MadeUpLog.Task last) {
    return new MadeUpLog().stage(21).run(20, ORDINARY).run(last).worst();
  }

  @ParameterizedTest
  @CsvSource({
    "3000, 5, 10000, HOT_PARTITION",
    "3000, 1, 50000, HOT_PARTITION",
    "2999, 50, 500000, BALANCED",
    "4000, 4, 40000, BALANCED",
    "3000, 1, 10000, STRAGGLER",
    "60000, 2, 20000, STRAGGLER"
  })
  void skewNeedsFiveTimesTheDataAndThreeTimesTheTime(
      long millis, long mib, long rows, Verdict verdict) {
    assertThat(ordinaryAnd(task(millis).shuffled(mib * MIB, rows)).verdict()).isEqualTo(verdict);
  }

  @Test
  void theSlowTaskAndTheBigOneMustBeTheSame() {
    StageDiagnosis stage =
        new MadeUpLog()
            .stage(22)
            .run(20, ORDINARY)
            .run(task(1200).shuffled(50 * MIB, 500_000))
            .run(task(20_000).shuffled(MIB, 10_000))
            .worst();

    assertThat(stage.verdict()).isEqualTo(Verdict.STRAGGLER);
    assertThat(stage.partitions().name(stage.culprits().worst())).isEqualTo("partition 21");
  }

  @Test
  void aTinyStageIsNotNews() {
    assertThat(
            new MadeUpLog()
                .stage(21)
                .run(20, task(5).shuffled(100, 2))
                .run(task(400).shuffled(90_000, 2000))
                .worst()
                .verdict())
        .isEqualTo(Verdict.BALANCED);
  }

  @Test
  void blamesGcWhenItIsHalfOfTheExcess() {
    assertThat(ordinaryAnd(task(9000).shuffled(MIB, 10_000).with("JVM GC Time", 4000)).verdict())
        .isEqualTo(Verdict.GC_PRESSURE);
  }

  @Test
  void blamesFetchWaitWhenItIsHalfOfTheExcess() {
    assertThat(ordinaryAnd(task(9000).shuffled(MIB, 10_000, 4000)).finding().headline())
        .endsWith("waiting for shuffle data");
  }

  @Test
  void namesAHostWhoseExecutorsAreAllSlow() {
    StageDiagnosis stage =
        new MadeUpLog()
            .stage(80)
            .run(80, executor -> task(executor < 2 ? 1000 : 6000).shuffled(MIB, 10_000))
            .worst();

    assertThat(stage.verdict()).isEqualTo(Verdict.SLOW_EXECUTOR);
    assertThat(stage.finding().headline()).startsWith("Tasks on host node-1 ran 6×");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void warmUpInTheFirstWaveIsNoFinding(int coldExecutors) {
    Finding finding =
        new MadeUpLog()
            .stage(60)
            .run(coldExecutors, task(3000).shuffled(MIB, 10_000))
            .run(60 - coldExecutors, task(400).shuffled(MIB, 10_000))
            .worst()
            .finding();

    assertThat(finding.verdict()).isEqualTo(Verdict.BALANCED);
    assertThat(finding.headline()).contains("warmed up");
  }

  @Test
  void warmUpDoesNotExcuseAFirstTaskThatIsFarSlowerThanItsPeers() {
    assertThat(
            new MadeUpLog()
                .stage(20)
                .run(task(30_000).shuffled(MIB, 10_000))
                .run(19, ORDINARY)
                .worst()
                .verdict())
        .isEqualTo(Verdict.STRAGGLER);
  }

  @Test
  void fillingADiskCacheIsNotInputSkew() {
    assertThat(
            new MadeUpLog()
                .stage(40)
                .run(4, task(3100).scanned(100 * MIB, 20_000_000))
                .run(36, task(1000).scanned(2 * MIB, 20_000_000))
                .worst()
                .verdict())
        .isEqualTo(Verdict.BALANCED);
  }

  @Test
  void wideRowsInOneFileAreInputSkew() {
    assertThat(
            new MadeUpLog()
                .stage(21)
                .run(20, task(1000).scanned(10 * MIB, 1000))
                .run(task(9000).scanned(900 * MIB, 1000))
                .worst()
                .verdict())
        .isEqualTo(Verdict.INPUT_SKEW);
  }

  @ParameterizedTest
  @CsvSource({
    "64, 1000, SINGLE_TASK",
    "16, 5000, SINGLE_TASK",
    "16, 4000, NOT_JUDGED",
    "1, 60000, NOT_JUDGED"
  })
  void oneTaskIsSkewOnlyWhenItsShuffleIsLarge(long mib, long millis, Verdict verdict) {
    assertThat(new MadeUpLog().stage(1).run(task(millis).shuffled(mib * MIB, 9)).worst().verdict())
        .isEqualTo(verdict);
  }

  @Test
  void missingMetricsAreNeverBalanced() {
    assertThat(ordinaryAnd(task(1000).withoutMetrics()).verdict()).isEqualTo(Verdict.NOT_JUDGED);
    assertThat(
            new MadeUpLog()
                .stage(9)
                .run(9, task(1000).withoutMetrics())
                .worst()
                .finding()
                .headline())
        .isEqualTo("The log has no metrics for this stage's tasks");
  }

  @Test
  void anEmptyMedianGivesNoRatio() {
    Finding finding =
        new MadeUpLog()
            .stage(21)
            .run(20, task(0))
            .run(task(9000).shuffled(90 * MIB, 900_000))
            .worst()
            .finding();

    assertThat(finding.headline()).isEqualTo("Only 1 of 21 partitions has any rows");
    assertThat(finding.evidence()).contains("The median task read nothing and took 0 ms.");
  }

  @Test
  void spillInEveryTaskIsNotBlamedOnOne() {
    assertThat(
            new MadeUpLog()
                .stage(8)
                .run(8, task(1000).shuffled(MIB, 9).with("Disk Bytes Spilled", MIB))
                .worst()
                .notes())
        .extracting(Note::title, Note::text)
        .containsExactly(
            tuple(
                "8 MiB spilled to disk",
                "8 of 8 tasks spilled, so no one outlier is to blame: use more partitions or more"
                    + " memory."));
  }

  @Test
  void showsTheCauseAtTheEndOfAPythonTraceback() {
    String failure =
        "{\"Reason\":\"ExceptionFailure\",\"Class"
            + " Name\":\"PythonException\",\"Description\":\"Traceback (most recent call last):\\n"
            + "  File \\\"job.py\\\"\\n"
            + "    f()\\n"
            + "KeyError: 'id'\\n"
            + "\"}";

    assertThat(ordinaryAnd(task(9).endedBy(failure)).notes().get(0).text())
        .isEqualTo("PythonException: KeyError: 'id'");
  }

  @Test
  void anUnfinishedOrFailedStageIsListedBeforeAFinding() {
    MadeUpLog log =
        new MadeUpLog()
            .stage(21)
            .run(20, ORDINARY)
            .run(task(90_000).shuffled(90 * MIB, 900_000))
            .endStage();

    Diagnosis diagnosis =
        Logs.diagnose(log.stage(1, 0, 9, 9).run(ORDINARY).failStage("Job cancelled").text());

    assertThat(diagnosis.stages()).extracting(stage -> stage.stage().id()).containsExactly(1, 0);
  }
}
