package skewlab.ui.common;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.application.Platform;

/**
 * Where a view model runs slow work, and where it takes the answers. Tests run both on the spot.
 */
public record Threads(Executor background, Executor ui) {
  public static final Threads ON_THE_SPOT = new Threads(Runnable::run, Runnable::run);

  public static Threads ofWindow() {
    return new Threads(
        Executors.newCachedThreadPool(
            work -> {
              Thread thread = new Thread(work, "skewlab-background");
              thread.setDaemon(true);
              return thread;
            }),
        Platform::runLater);
  }
}
