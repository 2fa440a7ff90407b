package skewlab.base;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** Waiting that ends as cancelled work does. */
public final class Pauses {
  private Pauses() {}

  public static void sleep(Duration pause) {
    try {
      Thread.sleep(pause.toMillis());
    } catch (InterruptedException interrupted) {
      throw cancelled();
    }
  }

  /** For a wait that was interrupted. The thread stays marked as interrupted. */
  public static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException();
  }
}
