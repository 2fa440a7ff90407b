package skewlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static skewlab.eventlog.MadeUpLog.MIB;
import static skewlab.eventlog.MadeUpLog.task;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import skewlab.diagnosis.Diagnosis;
import skewlab.eventlog.Logs;
import skewlab.eventlog.MadeUpLog;
import skewlab.export.FindingSheets;
import skewlab.export.Sheet;

class ReportTextTest {
  @Test
  void neitherReportCallsARunWithoutMetricsHealthy() {
    MadeUpLog log = new MadeUpLog().stage(9).run(9, task(1000).withoutMetrics()).endStage();

    assertBothReportsSay(log, "No finding, but 1 stage could not be judged for lack of metrics");
  }

  @Test
  void bothReportsSayWhenNoStageRan() {
    assertBothReportsSay(new MadeUpLog(), "No stage ran a task");
  }

  @Test
  void bothReportsClearAnEvenRun() {
    MadeUpLog log = new MadeUpLog().stage(9).run(9, task(1000).shuffled(MIB, 9)).endStage();

    assertBothReportsSay(log, "No stage is skewed or held up by slow tasks");
  }

  @Test
  void showsTenFindingsInFullAndCountsWhatItLeavesOut() {
    MadeUpLog log = new MadeUpLog();
    for (int id = 0; id < 45; id++) {
      log.stage(id, 0, 1, 1).run(task(9000).shuffled(99 * MIB, 9)).endStage();
    }
    Diagnosis diagnosis = Logs.diagnose(log.text());

    assertThat(text(diagnosis).lines().filter(line -> line.startsWith("  Next:"))).hasSize(10);
    assertThat(text(diagnosis)).contains("and 15 more");
    assertThat(FindingSheets.report(diagnosis)).hasSize(11);
    assertThat(FindingSheets.report(diagnosis).get(10).sections().get(0).sentences())
        .endsWith("And 5 more.");
  }

  @Test
  void aLogCannotSteerTheTerminalWithControlsBeyondAscii() {
    String log = new MadeUpLog().text().replace("made up", "a\\u009b2Jb\\u202ec\\u2067d");

    assertThat(text(Logs.diagnose(log))).startsWith("a 2Jb c d · ");
  }

  private static void assertBothReportsSay(MadeUpLog log, String sentence) {
    Diagnosis diagnosis = Logs.diagnose(log.text());

    assertThat(text(diagnosis)).contains(sentence + ".");
    assertThat(FindingSheets.report(diagnosis))
        .extracting(Sheet::headline)
        .containsExactly(sentence);
  }

  private static String text(Diagnosis diagnosis) {
    StringWriter text = new StringWriter();
    ReportText.write(diagnosis, new PrintWriter(text));
    return text.toString();
  }
}
