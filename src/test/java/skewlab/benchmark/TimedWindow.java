package skewlab.benchmark;

import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import skewlab.chart.Drawing;
import skewlab.spark.SparkHub;
import skewlab.ui.FakeDesktop;
import skewlab.ui.MainWindow;

/** The main window, worked by its own controls. Each step returns the time until it was painted. */
final class TimedWindow implements AutoCloseable {
  final FakeDesktop desktop = new FakeDesktop();
  private final Preferences preferences =
      Preferences.userRoot().node("skewlab-benchmark-" + UUID.randomUUID());
  private MainWindow main;
  private Stage stage;

  TimedWindow(SparkHub spark) throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    FxToolkit.setupFixture(
        () -> {
          stage = new Stage();
          main = new MainWindow(stage, desktop, preferences, spark);
          main.show();
        });
  }

  Scene scene() {
    return stage.getScene();
  }

  double openLog(Path log) throws Exception {
    return redrawn(() -> main.open(log));
  }

  /** Until the stage's charts have been drawn anew. */
  double redrawn(Runnable change) throws Exception {
    // The last change may still be settling, as a resized window does.
    WaitForAsyncUtils.waitForFxEvents();
    Drawing before = WaitForAsyncUtils.asyncFx(() -> Frames.drawing(scene(), "#timeline")).get();
    return Frames.toPainted(
        scene(),
        change,
        () -> {
          Drawing now = Frames.drawing(scene(), "#timeline");
          return now != null && !now.equals(before) && says("#headline", "");
        });
  }

  double press(String button) throws Exception {
    return Frames.toPainted(scene(), () -> button(button).fire());
  }

  double press(String button, String query, String awaited) throws Exception {
    return Frames.toPainted(scene(), () -> button(button).fire(), () -> says(query, awaited));
  }

  /** For work whose end the scene does not show. */
  double shortcut(String keys, BooleanSupplier done) throws Exception {
    long start = System.nanoTime();
    Platform.runLater(scene().getAccelerators().get(KeyCombination.valueOf(keys)));
    while (!done.getAsBoolean()) {
      Thread.sleep(1);
    }
    return Timings.millisSince(start);
  }

  /** Takes an id with its #, or a button's text. */
  private ButtonBase button(String name) {
    return scene().getRoot().lookupAll("*").stream()
        .filter(ButtonBase.class::isInstance)
        .map(ButtonBase.class::cast)
        .filter(button -> name.equals("#" + button.getId()) || name.equals(button.getText()))
        .findFirst()
        .orElseThrow(() -> new AssertionError("There is no " + name));
  }

  boolean says(String query, String part) {
    return scene().lookup(query) instanceof Labeled label
        && !label.getText().isEmpty()
        && label.getText().contains(part);
  }

  @Override
  public void close() throws TimeoutException, BackingStoreException {
    FxToolkit.cleanupStages();
    preferences.removeNode();
  }
}
