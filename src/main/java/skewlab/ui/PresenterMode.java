package skewlab.ui;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

/** Fills the screen with one of the window's screens, in large type and with little around it. */
final class PresenterMode {
  static final String HINT = "← → step · R resets · Esc leaves";

  /** The base font's size on a screen of 1280 by 720. Larger screens show the same, enlarged. */
  private static final double FONT_PIXELS = 16;

  private static final double WIDTH_PIXELS = 1280;
  private static final double HEIGHT_PIXELS = 720;
  private static final String STYLESHEET =
      requireNonNull(PresenterMode.class.getResource("presenter.css")).toExternalForm();

  private final Region shell;
  private final BooleanProperty on = new SimpleBooleanProperty();

  PresenterMode(Region shell) {
    this.shell = shell;
    on.subscribe(this::apply);
    shell.layoutBoundsProperty().subscribe(unused -> scaleText());
    // The system has its own ways out of full screen.
    shell
        .sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(window -> window instanceof Stage stage ? stage.fullScreenProperty() : null)
        .subscribe((before, full) -> on.set(on.get() && Boolean.TRUE.equals(full)));
  }

  BooleanProperty onProperty() {
    return on;
  }

  private void apply(boolean before, boolean presenting) {

    scaleText();
    if (shell.getScene().getWindow() instanceof Stage stage) {
      // The top bar says how to leave, and JavaFX's own notice would cover the first slide.
      stage.setFullScreenExitHint("");
      stage.setFullScreen(presenting);
    }
  }

  private void scaleText() {
    double scale =
        Math.max(1, Math.min(shell.getWidth() / WIDTH_PIXELS, shell.getHeight() / HEIGHT_PIXELS));

    List<String> sheets =
        on.get()
            ? List.of(Look.stylesheetForText((int) (FONT_PIXELS * scale)), STYLESHEET)
            : List.of();
    if (!sheets.equals(shell.getStylesheets())) {
      shell.getStylesheets().setAll(sheets);
    }
  }
}
