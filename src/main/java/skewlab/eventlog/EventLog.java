package skewlab.eventlog;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import skewlab.base.Progress;
import skewlab.run.Run;

/** The log of one application attempt: one file, or several parts in order. */
public final class EventLog {
  private final String name;
  private final @Nullable String applicationName;
  private final List<LogFile> parts;
  private final List<String> warnings;

  EventLog(
      String name, @Nullable String applicationName, List<LogFile> parts, List<String> warnings) {
    this.name = name;
    this.applicationName = applicationName;
    this.parts = List.copyOf(parts);
    this.warnings = List.copyOf(warnings);
  }

  /**
   * The logs in a file, folder or zip: at least one, newest first.
   *
   * @throws BadInputException if there is none, saying what is there
   */
  public static List<EventLog> findIn(Path path) {
    return LogFinder.find(path);
  }

  /** Reads a small log that is no file, such as one inside the app's jar. */
  public static Run readCopyOf(InputStream log, Progress progress) throws IOException {
    Path copy = Files.createTempFile("skewlab-log", "");
    try {
      return findIn(Files.write(copy, log.readAllBytes())).get(0).read(progress);
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  /** Reads all that the log holds. Interrupting the thread cancels it. */
  public Run read(Progress progress) {
    return new LogReader(this, progress).read();
  }

  /** Whether its name, or its status file's, says that Spark is still writing it. */
  public boolean isGrowing() {
    return Growth.isBeingWritten(parts.get(parts.size() - 1));
  }

  /**
   * Reads a growing log, each byte once, looking for more after each pause. Returns the whole run
   * when Spark closes the log. Interrupting the thread cancels it.
   */
  public Run follow(Progress progress, Duration pause, Consumer<Run> soFar) {
    return new LogReader(this, progress).follow(pause, soFar);
  }

  /** Its file or folder, within what was opened. */
  public String name() {
    return name;
  }

  /** The application's name, if the first events give it. */
  public Optional<String> applicationName() {
    return Optional.ofNullable(applicationName);
  }

  public long storedBytes() {
    return parts.stream().mapToLong(LogFile::bytes).sum();
  }

  public long modifiedMillis() {
    return parts.stream().mapToLong(LogFile::modifiedMillis).max().orElse(0);
  }

  List<LogFile> parts() {
    return parts;
  }

  List<String> warnings() {
    return warnings;
  }
}
