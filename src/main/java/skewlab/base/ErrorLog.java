package skewlab.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** Keeps unexpected errors in a file, in the platform's folder for logs. */
public final class ErrorLog {
  private static final int MOST_BYTES = 1 << 20;

  private ErrorLog() {}

  public static Path file() {
    Path home = Path.of(System.getProperty("user.home"));
    String system = System.getProperty("os.name");
    Path folder =
        system.startsWith("Windows")
            ? folder("LOCALAPPDATA", home).resolve("Skewlab")
            : system.startsWith("Mac")
                ? home.resolve("Library/Logs/Skewlab")
                : folder("XDG_STATE_HOME", home.resolve(".local/state")).resolve("skewlab");
    return folder.resolve("errors.log");
  }

  /** Gives the stack trace as it was logged, with secrets masked. A full log starts again. */
  public static synchronized String record(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    String details = Secrets.mask(trace.toString());
    File log = file().toFile();
    try {
      FileUtils.write(log, Instant.now() + " " + details, UTF_8, log.length() < MOST_BYTES);
      return details + "\nLogged in " + log;
    } catch (IOException unwritable) {
      return details;
    }
  }

  private static Path folder(String variable, Path otherwise) {
    return Optional.ofNullable(System.getenv(variable))
        .filter(value -> !value.isEmpty())
        .map(Path::of)
        .orElse(otherwise);
  }
}
