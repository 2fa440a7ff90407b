package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;
import skewlab.learn.LessonFile;

/** Takes the course in the real window, with a projector's room and type. */
class LearnWindowTest {
  private Window window;
  private Stage stage;

  @BeforeEach
  void open() throws Exception {
    window = new Window();
    window.click("Learn");
    stage = (Stage) window.shown("#present").getScene().getWindow();
  }

  @AfterEach
  void close() throws Exception {
    window.interact(() -> stage.setFullScreen(false));
    window.close();
  }

  @Test
  void aClickerPlaysEveryLessonToItsEndAndEveryPageFitsAProjector() throws Exception {
    window.type(KeyCode.F5);
    Region shell = (Region) stage.getScene().getRoot();
    window.interact(
        () -> {
          shell.setManaged(false);
          shell.resize(1280, 720);
        });
    for (LessonFile file : LessonFile.course()) {
      click();
      window.awaitText("#lesson-title", file.cover().title());
      int pages = 0;
      do {
        awaitResults();
        assertThat(onFxThread(() -> whatDoesNotFit(shell)))
            .as("%s, click %d", file.cover().title(), pages)
            .isEmpty();
        assertThat(pages++).isLessThan(30);
      } while (!onFxThread(() -> shell.lookup("#score") != null) && click());
      assertThat(pages).isGreaterThan(8);
    }
    click();
    assertThat(window.awaitText(".course", "finished")).doesNotContain(" min ");
  }

  @Test
  void aLearnerPredictsMovesAControlAndFindsTheSameFiguresInTheLab() {
    window.click("#lesson-1");
    window.click("#answer-B");
    window.awaitText("#verdict", "Not quite");
    window.click("#next");
    window.click("#answer-B");
    window.drag(window.shown("#control-0 .thumb")).dropBy(300, 0);
    window.awaitText("#verdict", "You were right");
    window.awaitText(".picture", "The largest partition has 900 rows");

    // The slider has the focus now, and must leave the arrow to the lesson.
    window.type(KeyCode.RIGHT);
    window.click("#answer-B");
    window.click("All keys");
    window.awaitText(".why", "417, 70, 483 and 30");
    window.click("#lesson-code");
    window.click("#copy-program");
    assertThat(window.desktop.copied).contains("pmod(xxhash64(order_id), 4)");

    window.click("#lesson-to-lab");
    window.awaitText("#lab-headline", "falls from 1,000 rows to 483");
    window.awaitText("#certainty", "Exact");
  }

  @Test
  void aTrainersMistakeIsExplainedAndTheMendedLessonOpens(@TempDir Path folder) throws IOException {
    String lesson =
        "title: Ours\nsteps:\n  - title: Our log\n    set: {log: one-big-file}\n    show: ";
    window.desktop.chosen = Files.writeString(folder.resolve("ours.yaml"), lesson + "task");
    window.click("#own-lesson");
    window.awaitText(".problem", "ours.yaml, line 5, in show");

    Files.writeString(window.desktop.chosen, lesson + "tasks");
    window.click("#own-lesson");
    window.awaitText(".picture", "Input skew");
  }

  @Test
  void presentingEnlargesEveryScreenAndEscapeEndsIt() {
    Labeled brand = (Labeled) window.shown(".brand");
    double usual = brand.getFont().getSize();
    window.click("Diagnose");

    window.type(KeyCode.F5);
    assertThat(stage.isFullScreen()).isTrue();
    assertThat(window.shows("#status")).isFalse();
    assertThat(brand.getFont().getSize()).isGreaterThan(usual);
    window.type(KeyCode.PAGE_DOWN);
    assertThat(window.shows(".source-panel")).isTrue();

    window.type(KeyCode.ESCAPE);
    assertThat(stage.isFullScreen()).isFalse();
    assertThat(window.shows("#status")).isTrue();
    assertThat(brand.getFont().getSize()).isEqualTo(usual);
  }

  /** As an event and not through the robot, whose pauses would add up to a minute. */
  private boolean click() {
    return onFxThread(
        () -> {
          stage
              .getScene()
              .getRoot()
              .fireEvent(
                  new KeyEvent(
                      KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false));
          return true;
        });
  }

  private void awaitResults() throws Exception {
    WaitForAsyncUtils.waitFor(
        60,
        TimeUnit.SECONDS,
        () ->
            onFxThread(
                () -> {
                  Parent root = stage.getScene().getRoot();
                  root.applyCss();
                  root.layout();
                  return root.lookupAll(".results").stream()
                      .noneMatch(
                          node ->
                              node.getPseudoClassStates()
                                  .contains(PseudoClass.getPseudoClass("computing")));
                }));
  }

  /** Texts that are cut short, panes that would scroll, and failures. */
  private static List<String> whatDoesNotFit(Parent root) {
    List<String> faults = new ArrayList<>();
    for (Node node : root.lookup(".lesson").lookupAll("*")) {
      if (node instanceof Text text
          && node.getParent() instanceof Labeled label
          && isShowing(label)
          && text.getText().endsWith("...")) {
        faults.add("cut short: " + label.getText());
      } else if (node instanceof ScrollPane pane
          && pane.getContent().getLayoutBounds().getHeight() > pane.getHeight() + 1) {
        faults.add("scrolls: " + pane.getContent());
      } else if (node.getStyleClass().contains("problem-message")) {
        faults.add(((Labeled) node).getText());
      }
    }
    return faults;
  }

  private static boolean isShowing(Node node) {
    return node == null || (node.isVisible() && isShowing(node.getParent()));
  }

  private static <T> T onFxThread(Callable<T> work) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
  }
}
