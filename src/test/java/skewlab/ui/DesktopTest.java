package skewlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.chart.Palette;
import skewlab.chart.Role;

/** What people expect of any desktop app. */
class DesktopTest {
  @Test
  void theThemeAndTheTextSizeReachTheChartsAndAreRemembered() throws Exception {
    try (Window window = new Window()) {
      window.click("Try the sample");
      Node chart = window.shown("#sizes");
      Label headline = (Label) window.shown("#headline");
      double usual = headline.getFont().getSize();
      FontIcon icon = (FontIcon) window.shown(".badge .ikonli-font-icon");
      int usualIcon = icon.getIconSize();

      window.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
      window.push(KeyCode.SHORTCUT, KeyCode.EQUALS);

      assertThat(headline.getFont().getSize()).isGreaterThan(usual);
      assertThat(icon.getIconSize()).isGreaterThan(usualIcon);
      assertThat(window.coloursOf(chart))
          .contains(Color.web(Palette.DARK.colour(Role.HOT)))
          .doesNotContain(Color.web(Palette.LIGHT.colour(Role.HOT)));
      window.interact(() -> assertThat(new Look(window.preferences).dark.get()).isTrue());
    }
  }

  @Test
  void everyScreenIsAShortcutAwayAndItsFieldsHaveNames() throws Exception {
    try (Window window = new Window()) {
      for (KeyCode digit :
          List.of(KeyCode.DIGIT2, KeyCode.DIGIT3, KeyCode.DIGIT4, KeyCode.DIGIT1)) {
        window.push(KeyCode.SHORTCUT, digit);

        assertThat(
                window
                    .lookup(
                        (Node node) -> node instanceof TextInputControl field && field.isEditable())
                    .<TextInputControl>queryAll())
            .allMatch(
                field ->
                    !field.getPromptText().isEmpty()
                        || field.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null);
      }
      window.push(KeyCode.SHORTCUT, KeyCode.DIGIT4);
      window.shown("#before-file");
    }
  }
}
