package skewlab.benchmark;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import skewlab.chart.Drawing;
import skewlab.ui.common.ChartView;

/** Times a change up to the end of the frame that shows it. */
final class Frames {
  private Frames() {}

  static double toPainted(Scene scene, Runnable change) throws Exception {
    return toPainted(scene, change, () -> true);
  }

  /** The change is made as a frame begins, so that no waiting for that is counted. */
  static double toPainted(Scene scene, Runnable change, BooleanSupplier shows) throws Exception {
    CompletableFuture<Double> millis = new CompletableFuture<>();
    AtomicLong start = new AtomicLong();
    Runnable begin =
        () -> {
          if (start.compareAndSet(0, System.nanoTime())) {
            try {
              change.run();
            } catch (RuntimeException | AssertionError failed) {
              millis.completeExceptionally(failed);
            }
          }
        };
    Runnable end =
        () -> {
          if (start.get() != 0 && shows.getAsBoolean()) {
            oncePainted(() -> millis.complete(Timings.millisSince(start.get())));
          }
        };
    Platform.runLater(
        () -> {
          scene.addPreLayoutPulseListener(begin);
          scene.addPostLayoutPulseListener(end);
          Platform.requestNextPulse();
        });
    try {
      return millis.get(30, TimeUnit.SECONDS);
    } finally {
      Platform.runLater(
          () -> {
            scene.removePreLayoutPulseListener(begin);
            scene.removePostLayoutPulseListener(end);
          });
    }
  }

  /** Call it during a frame. A snapshot waits its turn on the thread that paints. */
  static void oncePainted(Runnable action) {
    Platform.runLater(
        () -> {
          new Group().snapshot(null, null);
          action.run();
        });
  }

  static boolean isDrawn(Scene scene, String query) {
    return drawing(scene, query) != null;
  }

  static Drawing drawing(Scene scene, String query) {
    return scene.lookup(query) instanceof ChartView chart && chart.getParent().isVisible()
        ? chart.drawing().orElse(null)
        : null;
  }
}
