package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import skewlab.ui.common.ChartView;

/** What is on screen can be read, by eye and by a screen reader. */
class LegibilityTest {
  @Test
  void largeTextInASmallWindowLosesNoWordOrButton() throws Exception {
    try (Window window = new Window()) {
      window.shown("Try the sample");
      window.interact(
          () -> {
            window.stage().setWidth(1280);
            window.stage().getScene().getRoot().setStyle("-fx-font-size: 20px;");
          });
      assertLegible(window);

      window.click("Try the sample");
      window.awaitText("#headline", "the median");
      window.click("Tasks");
      assertLegible(window);

      window.click("#try-fixes");
      window.shown("#pin");
      assertLegible(window);
      window.click("#pin");
      assertLegible(window);
    }
  }

  @Test
  void anUnscaled4kScreenStartsWithLargerText() {
    assertThat(Look.usualPixels(2160)).isGreaterThan(Look.usualPixels(1440));
  }

  private static void assertLegible(Window window) {
    // A snapshot styles and lays out now, where the next frame may not have come. A table needs a
    // second pass for its columns.
    for (int pass = 0; pass < 2; pass++) {
      window.interact(() -> window.stage().getScene().snapshot(null));
    }
    window.interact(
        () -> {
          assertThat(window.stage().getScene().getWidth()).isEqualTo(1280);
          assertThat(window.lookup("#status").queryLabeled().getFont().getSize()).isGreaterThan(18);
          assertThat(showing(window, LegibilityTest::isCutShort)).as("cut short").isEmpty();
          assertThat(showing(window, LegibilityTest::isOutOfReach)).as("out of reach").isEmpty();
          assertThat(showing(window, LegibilityTest::isNameless)).as("nameless").isEmpty();
        });
  }

  private static List<Node> showing(Window window, Predicate<Node> fault) {
    return window.stage().getScene().getRoot().lookupAll("*").stream()
        .filter(Window::isShowing)
        .filter(fault)
        .toList();
  }

  private static boolean isCutShort(Node node) {
    return node instanceof Text text
        && node.getParent() instanceof Labeled label
        && text.getText().endsWith("...")
        && !text.getText().equals(label.getText());
  }

  private static boolean isOutOfReach(Node node) {
    return node instanceof ButtonBase
        && node.localToScene(node.getLayoutBounds()).getMaxX() > node.getScene().getWidth();
  }

  private static boolean isNameless(Node node) {
    boolean needsName =
        node instanceof ChartView
            || node instanceof TableView
            || node instanceof ComboBox
            || (node instanceof ListView && !(node.getParent() instanceof ComboBox))
            || (node instanceof TextInputControl field && field.getPromptText().isEmpty());
    return needsName
        && node.getAccessibleText() == null
        && node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) == null;
  }
}
