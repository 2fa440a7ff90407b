package skewlab.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import skewlab.ui.common.Fonts;

/** The window's theme, fonts and stylesheets. */
public final class Look {
  private Look() {}

  public static Scene sceneOf(Parent root, double width, double height) {
    Fonts.load();
    Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
    Scene scene = new Scene(root, width, height);
    scene.getStylesheets().addAll(resource("skewlab.css"), resource("data-screens.css"));
    return scene;
  }

  static Image icon() {
    return new Image(resource("icon.png"));
  }

  private static String resource(String name) {
    return requireNonNull(Look.class.getResource(name)).toExternalForm();
  }
}
