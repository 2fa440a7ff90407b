package skewlab.eventlog;

import static org.assertj.core.api.Assertions.assertThat;
import static skewlab.eventlog.MadeUpLog.task;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.Suspect;
import skewlab.diagnosis.Verdict;
import skewlab.run.Run;
import skewlab.run.Stage;
import skewlab.run.TaskState;

class IncompleteLogTest {
  private static final String TEXT = Logs.text("recorded/spill");
  private static final String TASK_END = "{\"Event\":\"SparkListenerTaskEnd\",\"Stage ID\":4";

  @Test
  void saysWhereALogIsCutInsideALine() {
    int cut = TEXT.indexOf(TASK_END);
    long wholeLines = TEXT.substring(0, cut).lines().count();

    Run run = Logs.diagnose(TEXT.substring(0, cut + 500)).run();

    assertThat(run.application().complete()).isFalse();
    assertThat(run.warnings())
        .containsExactly(
            "log is cut off after line " + wholeLines + ". Everything before that was read.",
            "The application's end is missing: it is still running, its driver was stopped, or the"
                + " log is cut off.");
    assertThat(run.stages())
        .extracting(Stage::status)
        .endsWith(Stage.Status.SUCCEEDED, Stage.Status.UNFINISHED);
  }

  @Test
  void skipsADamagedLineAndNamesIt() {
    int line = TEXT.indexOf(TASK_END);

    Diagnosis diagnosis =
        Logs.diagnose(TEXT.substring(0, line + 900) + TEXT.substring(TEXT.indexOf('\n', line)));

    assertThat(diagnosis.run().warnings().get(0))
        .isEqualTo(
            "One damaged line was skipped: line "
                + (TEXT.substring(0, line).lines().count() + 1)
                + " of log.");
    assertThat(diagnosis.stages().get(0).verdict()).isEqualTo(Verdict.HOT_PARTITION);
    assertThat(diagnosis.stages().get(0).stage().tasks().count(TaskState.SUCCEEDED)).isEqualTo(49);
  }

  @Test
  void doesNotJoinHalfOfOneTaskToHalfOfAnother() {
    int first = TEXT.indexOf(TASK_END);
    String glued =
        TEXT.substring(0, TEXT.indexOf("{\"ID\":", first + 1000))
            + TEXT.substring(TEXT.indexOf(TASK_END, first + 1));

    Diagnosis diagnosis = Logs.diagnose(glued);

    assertThat(diagnosis.run().warnings().get(0)).startsWith("One damaged line");
    assertThat(diagnosis.stages().get(0).stage().tasks().count(TaskState.SUCCEEDED)).isEqualTo(48);
  }

  @Test
  void judgesALogWithoutItsFirstEvents() {
    Diagnosis diagnosis =
        Logs.diagnose(
            TEXT.substring(TEXT.lastIndexOf('\n', TEXT.indexOf("SparkListenerJobStart")) + 1));

    assertThat(diagnosis.run().warnings()).singleElement().asString().contains("start is missing");
    assertThat(diagnosis.stages().get(0).operation().title()).isEqualTo("Join on customer_id");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JobStart",
        "JobEnd",
        "StageSubmitted",
        "StageCompleted",
        "TaskStart",
        "ExecutorAdded",
        "EnvironmentUpdate",
        "SQLExecutionEnd"
      })
  void findsTheHotKeyWithAnyOneKindOfEventDropped(String event) {
    StageDiagnosis worst =
        Logs.diagnose(Logs.without(TEXT, line -> line.contains("SparkListener" + event)))
            .stages()
            .get(0);

    assertThat(worst.stage().status()).isEqualTo(Stage.Status.SUCCEEDED);
    assertThat(worst.verdict()).isEqualTo(Verdict.HOT_PARTITION);
    assertThat(worst.keyHint().orElseThrow().suspects())
        .extracting(Suspect::label)
        .containsExactly("NULL");
  }

  @Test
  void doesNotCallAStageBalancedWhenATaskIsNotOnRecord() {
    Diagnosis diagnosis =
        Logs.diagnose(Logs.without(TEXT, line -> line.contains("\"Partition ID\":42,")));

    assertThat(Logs.stage(diagnosis, "4").verdict()).isEqualTo(Verdict.NOT_JUDGED);
    assertThat(diagnosis.run().warnings()).singleElement().asString().contains("not on record");
  }

  @Test
  void findsThePlanOfAStageThatOutlivesItsQuery() {
    String end =
        "{\"Event\":\"org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionEnd\",\"executionId\":0}\n";
    String log = new MadeUpLog().query("Scan parquet").stage(2).run(2, task(9)).endStage().text();
    int firstTask = log.indexOf("{\"Event\":\"SparkListenerTaskStart");

    Run run = Logs.diagnose(log.substring(0, firstTask) + end + log.substring(firstTask)).run();

    assertThat(run.stages().get(0).fragment().planRoot().text()).isEqualTo("Scan parquet");
  }
}
