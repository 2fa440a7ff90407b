package skewlab.ui;

import java.util.prefs.Preferences;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Opens the window at the size that it last had, as far as the screen has room. */
final class WindowSize {
  private static final String WIDTH = "window-width";
  private static final String HEIGHT = "window-height";
  private static final String MAXIMIZED = "window-maximized";
  private static final int TITLE_BAR_HEIGHT = 40;

  private WindowSize() {}

  static void show(Stage stage, Look look, Parent root, Preferences preferences) {
    Rectangle2D room = Screen.getPrimary().getVisualBounds();
    double mostWidth = room.getWidth();
    double mostHeight = room.getHeight() - TITLE_BAR_HEIGHT;
    Scene scene =
        look.sceneOf(
            root,
            Math.min(preferences.getDouble(WIDTH, 1440 * look.scale()), mostWidth),
            Math.min(preferences.getDouble(HEIGHT, 900 * look.scale()), mostHeight));
    stage.setScene(scene);
    stage.setMinWidth(Math.min(1100, mostWidth));
    stage.setMinHeight(Math.min(620, mostHeight));
    stage.setOnHiding(
        event -> {
          preferences.putBoolean(MAXIMIZED, stage.isMaximized());
          if (!stage.isMaximized() && !stage.isFullScreen()) {
            preferences.putDouble(WIDTH, scene.getWidth());
            preferences.putDouble(HEIGHT, scene.getHeight());
          }
        });
    stage.show();
    // Under some Linux window managers, Openbox among them, JavaFX 21 opens a window at its least
    // size.
    Platform.runLater(
        () -> {
          stage.sizeToScene();
          stage.setMaximized(preferences.getBoolean(MAXIMIZED, false));
        });
  }
}
