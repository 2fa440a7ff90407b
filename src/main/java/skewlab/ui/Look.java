package skewlab.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.prefs.Preferences;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import skewlab.ui.common.Fonts;

/** The window's theme and text size, which are remembered. */
public final class Look {
  private static final String DARK = "dark-theme";
  private static final String TEXT_PIXELS = "text-pixels";
  private static final int USUAL_PIXELS = 13;
  private static final int SMALLEST_PIXELS = 10;
  private static final int LARGEST_PIXELS = 32;

  final BooleanProperty dark;

  private final Preferences preferences;
  private final List<Scene> scenes = new ArrayList<>();
  private final int usualPixels;
  private int textPixels;

  public Look(Preferences preferences) {
    this.preferences = preferences;

    usualPixels = usualPixels(Screen.getPrimary().getBounds().getHeight());
    textPixels = preferences.getInt(TEXT_PIXELS, usualPixels);
    dark = new SimpleBooleanProperty(preferences.getBoolean(DARK, false));
    dark.subscribe(
        on -> {
          preferences.putBoolean(DARK, on);
          Application.setUserAgentStylesheet(
              (on ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
          scenes.forEach(this::style);
        });
  }

  /** A screen this tall is a 4K one that the system does not scale, where usual text is tiny. */
  static int usualPixels(double screenHeight) {
    return screenHeight >= 2000 ? 22 : USUAL_PIXELS;
  }

  /** How much more room the text takes than on an ordinary screen at the usual size. */
  double scale() {
    return Math.max(1, textPixels / (double) USUAL_PIXELS);
  }

  public Scene sceneOf(Parent root, double width, double height) {
    Fonts.load();
    Scene scene = new Scene(root, width, height);
    scenes.add(scene);
    style(scene);
    return scene;
  }

  /** By a number of steps up or down; 0 goes back to the usual size. */
  void scaleText(int steps) {
    textPixels =
        steps == 0
            ? usualPixels
            : Math.max(SMALLEST_PIXELS, Math.min(LARGEST_PIXELS, textPixels + steps));
    preferences.putInt(TEXT_PIXELS, textPixels);
    scenes.forEach(this::style);
  }

  /** Icons take their size in pixels, so it is worked out here from the text's. */
  static String stylesheetForText(int pixels) {
    String rules =
        String.format(
            Locale.ROOT,
            """
            .root { -fx-font-size: %dpx; }
            .ikonli-font-icon { -fx-icon-size: %dpx; }
            .badge .ikonli-font-icon, .disclosure .ikonli-font-icon { -fx-icon-size: %dpx; }
            .invitation > .ikonli-font-icon { -fx-icon-size: %dpx; }
            """,
            pixels,
            pixels * 4 / 3,
            pixels,
            pixels * 11 / 4);
    return "data:text/css;base64," + Base64.getEncoder().encodeToString(rules.getBytes(UTF_8));
  }

  static Image icon() {
    return new Image(resource("icon.png"));
  }

  /** As stylesheets, so that a dialog that copies them looks the same. */
  private void style(Scene scene) {
    List<String> sheets =
        new ArrayList<>(List.of(resource("skewlab.css"), resource("data-screens.css")));
    if (dark.get()) {
      sheets.add(resource("dark.css"));
    }
    sheets.add(stylesheetForText(textPixels));
    scene.getStylesheets().setAll(sheets);
  }

  private static String resource(String name) {
    return requireNonNull(Look.class.getResource(name)).toExternalForm();
  }
}
