package skewlab.eventlog;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import skewlab.base.BadInputException;
import skewlab.base.Units;

/** Sorts files into logs: single files, Spark's rolling folders and Databricks' folders. */
final class LogFinder {
  static final Pattern ROLLING_PART =
      Pattern.compile("events_(\\d{1,9})_(.+?)(\\.(zstd|lz4|lzf|snappy|gz|compact))*");
  private static final Pattern DATABRICKS_PART =
      Pattern.compile("eventlog(-\\d{4}-\\d\\d-\\d\\d--\\d\\d-\\d\\d[^.]*)?(\\.gz)?");

  private LogFinder() {}

  static List<EventLog> find(Path path) {
    String name = FileListing.nameOf(path);
    try {
      List<LogFile> files = FileListing.of(path);
      List<EventLog> logs = new ArrayList<>();
      // While one handle on a zip is open, the JDK does not read its directory anew for each entry.
      try (ZipFile unused =
          files.isEmpty() || files.get(0).entry() == null
              ? null
              : LogFile.openZip(files.get(0).file())) {
        for (List<LogFile> group : groups(files)) {
          logOf(group).ifPresent(logs::add);
        }
      }
      if (logs.isEmpty()) {
        throw nothingIn(name, files);
      }
      logs.sort(
          Comparator.comparingLong(EventLog::modifiedMillis)
              .thenComparing(EventLog::name)
              .reversed());
      return logs;
    } catch (NoSuchFileException missing) {
      throw new BadInputException("There is no file or folder at " + path + ".", missing);
    } catch (IOException failure) {
      LogReader.stopIfCancelled();
      throw unreadable(name, failure);
    }
  }

  static BadInputException unreadable(String name, IOException failure) {
    String reason =
        failure instanceof AccessDeniedException ? "permission is denied" : failure.getMessage();
    return new BadInputException(name + " cannot be read: " + reason + ".", failure);
  }

  private static Collection<List<LogFile>> groups(List<LogFile> files) {
    Map<String, List<LogFile>> groups = new TreeMap<>();
    for (LogFile file : files) {
      Matcher rolling = ROLLING_PART.matcher(file.name());
      String key = file.path();
      if (rolling.matches()) {
        key = file.folder() + "//rolling/" + rolling.group(2);
      } else if (DATABRICKS_PART.matcher(file.name()).matches()) {
        key = file.folder() + "//databricks";
      }
      groups.computeIfAbsent(key, any -> new ArrayList<>()).add(file);
    }
    return groups.values();
  }

  private static Optional<EventLog> logOf(List<LogFile> group) {
    List<String> warnings = new ArrayList<>();
    boolean rolling = ROLLING_PART.matcher(group.get(0).name()).matches();
    List<LogFile> parts = rolling ? rollingOrder(group, warnings) : databricksOrder(group);
    LogFile first = parts.get(0);
    if (rolling && first.folder().isEmpty()) {
      warnings.add("This file is one part of a rolling log. Open its folder to read them all.");
    }
    String name =
        (rolling || parts.size() > 1) && !first.folder().isEmpty() ? first.folder() : first.path();
    return parts.stream()
        .flatMap(part -> headIfLog(part).stream())
        .findFirst()
        .map(head -> new EventLog(name, head.applicationName().orElse(null), parts, warnings));
  }

  private static Optional<LogHead> headIfLog(LogFile file) {
    LogReader.stopIfCancelled();
    try {
      return Optional.of(LogHead.of(file)).filter(LogHead::isLog);
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /** By date, and the plain "eventlog", which is still being written, last. */
  private static List<LogFile> databricksOrder(List<LogFile> group) {
    Map<String, LogFile> byDate = new TreeMap<>();
    for (LogFile file : group) {
      // A part that was unpacked beside its .gz is read once.
      byDate.put(file.name().replaceFirst("\\.gz$", "") + "~", file);
    }
    return List.copyOf(byDate.values());
  }

  private static List<LogFile> rollingOrder(List<LogFile> group, List<String> warnings) {
    NavigableMap<Integer, LogFile> byNumber = new TreeMap<>();
    int compacted = 0;
    for (LogFile file : group) {
      int number = Integer.parseInt(file.name().split("_", 3)[1]);
      if (file.name().endsWith(".compact")) {
        compacted = Math.max(compacted, number);
        byNumber.put(number, file);
      } else {
        byNumber.putIfAbsent(number, file);
      }
    }
    if (compacted > 0) {
      byNumber = byNumber.tailMap(compacted, true);
      warnings.add(
          "The History Server compacted this log up to part "
              + compacted
              + ", which removed the jobs that had finished by then.");
    }
    int expected = Math.max(1, compacted);
    for (int number : byNumber.keySet()) {
      if (number > expected) {
        warnings.add(missingParts(expected, number - 1));
      }
      expected = number + 1;
    }
    return List.copyOf(byNumber.values());
  }

  static String missingParts(long first, long last) {
    return first == last
        ? "Part " + first + " of the log is missing, with the events in it."
        : "Parts " + first + " to " + last + " of the log are missing, with the events in them.";
  }

  private static BadInputException nothingIn(String name, List<LogFile> files) throws IOException {
    if (files.stream().anyMatch(file -> file.name().startsWith("appstatus_"))) {
      return new BadInputException(
          name
              + " has a rolling log's status file, but no events. They are in the events_ files"
              + " of the same folder, once Spark has written some.");
    }
    if (files.size() == 1) {
      return LogHead.of(files.get(0)).refusal(files.get(0).path());
    }
    if (files.stream().anyMatch(file -> file.name().endsWith(".parquet"))) {
      return new BadInputException(
          name + " holds Parquet data, not a Spark event log. Data belongs on the Keys screen.");
    }
    return new BadInputException(
        files.isEmpty()
            ? name + " is empty."
            : "None of the "
                + Units.whole(files.size())
                + " files in "
                + name
                + " is a Spark event log.");
  }
}
