package skewlab.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerLight;
import java.nio.file.Path;
import java.util.List;
import java.util.prefs.Preferences;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Fonts;
import skewlab.ui.common.Screen;

/** Builds the screens and hands what one knows on to the next. */
public final class MainWindow {
  private final Stage stage;
  private final Shell shell;
  private final Screen diagnose;

  /** The preferences hold what is remembered between runs, such as recent files. */
  public MainWindow(Stage stage, Desktop desktop, Preferences preferences) {
    this.stage = stage;
    // PLUG IN here: new DiagnoseScreen(Threads.ofWindow(), desktop, preferences, toKeys, toFixLab)
    diagnose = List.<Screen>of().get(0);
    shell = new Shell(List.of(diagnose), desktop);
  }

  public void show() {
    Fonts.load();
    Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
    Rectangle2D room = javafx.stage.Screen.getPrimary().getVisualBounds();
    Scene scene =
        new Scene(shell, Math.min(1440, room.getWidth()), Math.min(900, room.getHeight()));
    scene.getStylesheets().add(resource("skewlab.css"));
    stage.setScene(scene);
    stage.setTitle("Skewlab");
    stage.getIcons().add(new Image(resource("icon.png")));
    stage.setMinWidth(1100);
    stage.setMinHeight(620);
    stage.show();
  }

  /** Opens an event log. */
  public void open(Path log) {
    shell.show(diagnose);
    diagnose.open(log);
  }

  private static String resource(String name) {
    return requireNonNull(MainWindow.class.getResource(name)).toExternalForm();
  }
}
