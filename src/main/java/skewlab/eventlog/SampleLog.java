package skewlab.eventlog;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import skewlab.base.Progress;
import skewlab.run.Run;

/** The bundled logs of real runs: the sample's orders, left joined to its customers. */
public final class SampleLog {
  public static final String NAME = "nightly-orders.zstd";

  /** The same job with its two hot keys salted. */
  public static final String FIXED_NAME = "nightly-orders-salted.zstd";

  private SampleLog() {}

  public static Run read(Progress progress) throws IOException {
    return read(NAME, progress);
  }

  public static Run read(String name, Progress progress) throws IOException {
    try (InputStream bundled = SampleLog.class.getResourceAsStream("/skewlab/sample/" + name)) {
      return EventLog.readCopyOf(requireNonNull(bundled), progress);
    }
  }
}
