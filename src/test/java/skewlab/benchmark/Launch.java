package skewlab.benchmark;

import javafx.application.Application;
import javafx.beans.InvalidationListener;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;
import skewlab.Main;

/** Opens Skewlab on a log, or else an empty window, and ends once that has been painted. */
public final class Launch {
  static final String PAINTED = "painted";

  public static final class EmptyWindow extends Application {
    @Override
    public void start(Stage stage) {
      stage.setScene(new Scene(new Pane(), 1440, 900));
      stage.show();
    }
  }

  private Launch() {}

  public static void main(String[] log) {
    // JavaFX adds to this list on its own thread, which does not exist yet.
    Window.getWindows()
        .addListener(
            (InvalidationListener)
                any ->
                    Window.getWindows()
                        .forEach(window -> watch(window.getScene(), log.length == 0)));
    if (log.length == 0) {
      Application.launch(EmptyWindow.class);
    } else {
      Main.main(log);
    }
  }

  private static void watch(Scene scene, boolean empty) {
    scene.addPostLayoutPulseListener(
        () -> {
          if (empty || Frames.isDrawn(scene, "#timeline")) {
            Frames.oncePainted(
                () -> {
                  System.out.println(PAINTED);
                  Runtime.getRuntime().halt(0);
                });
          }
        });
  }
}
