package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.Verdict;
import skewlab.eventlog.Logs;
import skewlab.live.LoopbackServer;
import skewlab.live.RealSpark;
import skewlab.workspace.InvestigationFile;

/** Clicks from the first screen to a live stage, a History Server's log and a pasted summary. */
class AttachWindowTest {
  @Test
  void attachesLosesTheConnectionAndSavesAllThatWasSeen(@TempDir Path folder) throws Exception {
    try (LoopbackServer proxy = LoopbackServer.before(RealSpark.get().ui, "");
        LoopbackServer notSpark = LoopbackServer.answering(200, "<html>");
        Window window = new Window()) {
      window.click("#show-attach");
      window.enter("#address", notSpark.address());
      window.awaitText(".problem", "is not a Spark UI");
      window.enter("#address", proxy.address());
      window.awaitText("#headline", "The unfinished task holds");
      window.awaitText("#watch", "Live");

      proxy.loseTheApplication();
      window.awaitText("#watch", "No answer, trying again");
      window.click("#stop-watching");
      window.awaitText("#watch", "Stopped");

      window.desktop.chosen = folder.resolve("live.skewlab");
      window.push(KeyCode.SHORTCUT, KeyCode.S);
      window.awaitText(".root", "Saved live.skewlab");
      Diagnosis saved = Diagnosis.of(InvestigationFile.open(window.desktop.chosen).run().toRun());
      assertThat(saved.stages()).hasSizeGreaterThan(15);
      assertThat(saved.stages().get(0).verdict()).isEqualTo(Verdict.HOT_PARTITION);
    }
  }

  @Test
  void opensAnApplicationOfAHistoryServerAndThenJudgesAPastedSummary() throws Exception {
    String id = Logs.diagnosis("causes/null-left-join").run().application().id();
    try (Window window = new Window()) {
      window.click("#show-attach");
      window.enter("#address", RealSpark.get().historyServer);
      window.enter("#log-filter", id);
      assertThat(window.awaitText("#log-choices", id)).containsOnlyOnce("nightly-orders");
      window.click("#log-choices .strong");
      window.awaitText("#headline", "One task read 69× the median");

      window.click("#close-log");
      window.click("#show-paste");
      window.enter(
          "#pasted",
          "Duration\t1 s\t1 s\t2 s\t2 s\t1 min\n"
              + "Input Size / Records\t1 MiB / 9\t1 MiB / 9\t2 MiB / 9\t2 MiB / 9\t1 GiB / 900000");
      window.click("#judge-pasted");
      window.awaitText("#summary-headline", "One task read 512× the median and ran 30× as long");
      window.awaitText("#summary-evidence", "Even out the input");
    }
  }
}
