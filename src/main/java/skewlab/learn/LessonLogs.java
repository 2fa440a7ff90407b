package skewlab.learn;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.eventlog.EventLog;
import skewlab.eventlog.SampleLog;
import skewlab.run.Run;

/** Finds and diagnoses the logs that a lesson names: bundled ones, or files beside the lesson. */
final class LessonLogs {
  private static final String SAMPLE = "sample";

  private final Path folder;
  private final Map<String, Diagnosis> diagnosed = new HashMap<>();

  LessonLogs(Path folder) {
    this.folder = folder;
  }

  /** The worst stage, unless one is named. */
  StageDiagnosis stage(String log, Optional<Long> id) {
    return diagnosed.computeIfAbsent(log, name -> Diagnosis.of(read(name))).stages().stream()
        .filter(stage -> id.isEmpty() || stage.stage().id() == id.get())
        .filter(stage -> stage.partitions().all().length > 0)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    log
                        + " has no stage"
                        + id.map(number -> " " + number).orElse("")
                        + " that ran a task."));
  }

  private Run read(String name) {
    try (InputStream bundled =
        name.matches("[a-z-]+")
            ? LessonLogs.class.getResourceAsStream("logs/" + name + ".zstd")
            : null) {
      if (bundled == null) {
        return name.equals(SAMPLE) ? SampleLog.read(Progress.IGNORED) : read(folder.resolve(name));
      }
      return EventLog.readCopyOf(bundled, Progress.IGNORED);
    } catch (IOException | InvalidPathException unreadable) {
      throw new BadInputException(
          "The log " + name + " cannot be read: " + unreadable.getMessage(), unreadable);
    }
  }

  private static Run read(Path log) {
    return EventLog.findIn(log).get(0).read(Progress.IGNORED);
  }
}
