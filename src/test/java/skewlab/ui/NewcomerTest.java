package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import skewlab.eventlog.Logs;
import skewlab.spark.SparkHub;

/** Each screen says what to do next, and the keyboard is never stuck. */
class NewcomerTest {
  @Test
  void theStartLeadsToTheLessonsAndTheTerms() throws Exception {
    try (Window window = new Window()) {
      window.click("Take the lessons");
      window.shown("Why does skew happen?");

      window.push(KeyCode.F1);
      window.awaitText("#glossary", "Adaptive query execution");
    }
  }

  @Test
  void tabLeavesATextAreaAndTypesNothing() throws Exception {
    try (Window window = new Window()) {
      window.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N);
      window.click("#notes");

      window.push(KeyCode.TAB);

      assertThat(window.shown("#save-investigation").isFocused()).isTrue();
      assertThat(((TextArea) window.shown("#notes")).getText()).isEmpty();
    }
  }

  @Test
  void typingReplacesTheSuggestedAddress() throws Exception {
    try (Window window = new Window()) {
      window.click("#show-attach");
      TextField address = (TextField) window.shown("#address");

      assertThat(address.getSelectedText()).isEqualTo("localhost:4040");
    }
  }

  @Test
  void compareAsksForTheSideThatIsMissing() throws Exception {
    try (Window window = new Window()) {
      window.click("Compare");
      window.desktop.chosen = Logs.path("causes/null-left-join");

      window.click("Open the earlier log or profile…");
      window.click("Open the later log…");

      window.shown("#compare-headline");
    }
  }

  @Test
  void aLogWithoutItsDataOwnsUpToItsSaltColumnAndStartsNoSpark() throws Exception {
    try (SparkHub unused = new SparkHub(SparkHub.Launch.PLAIN);
        Window window = new Window(unused)) {
      window.openLog(Logs.path("causes/null-left-join"));
      window.click("#try-fixes");
      window.awaitText(".lab-controls", "This name is a stand-in");
      window.enter("#salt-by", "order_id");
      assertThat(window.awaitText(".lab-controls", "order_id")).doesNotContain("stand-in");

      window.click("#lab-to-keys");
      window.shown("#counts");

      assertThat(window.awaitText("#status", "Spark")).contains("starts when it is needed");
    }
  }
}
