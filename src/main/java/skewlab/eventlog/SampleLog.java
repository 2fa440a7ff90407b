package skewlab.eventlog;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import skewlab.base.Progress;
import skewlab.run.Run;

/** The bundled log of a real run: the sample's orders, left joined to its customers. */
public final class SampleLog {
  public static final String NAME = "nightly-orders.zstd";

  private SampleLog() {}

  public static Run read(Progress progress) throws IOException {
    Path copy = Files.createTempFile("skewlab-sample", ".zstd");
    try (InputStream bundled = SampleLog.class.getResourceAsStream("/skewlab/sample/" + NAME)) {
      Files.write(copy, requireNonNull(bundled).readAllBytes());
      return EventLog.findIn(copy).get(0).read(progress);
    } finally {
      Files.deleteIfExists(copy);
    }
  }
}
