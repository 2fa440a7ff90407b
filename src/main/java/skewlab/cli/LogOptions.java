package skewlab.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import skewlab.base.Aliases;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.base.UserPreferences;
import skewlab.diagnosis.Diagnosis;
import skewlab.eventlog.EventLog;
import skewlab.run.Run;
import skewlab.run.RunCopy;
import skewlab.workspace.InvestigationFile;

/** What the commands that read logs share. */
final class LogOptions {
  private static final int MOST_LISTED = 20;

  @Option(
      names = "--app",
      paramLabel = "TEXT",
      description = "Where a log holds several applications or attempts: part of one's file name.")
  String app = "";

  @Option(names = "--hide-values", description = "Give literals, paths, hosts and names aliases.")
  boolean hideValues;

  Diagnosis diagnose(Path log) {
    try {
      Run run =
          InvestigationFile.isNamedAsOne(log)
              ? saved(log)
              : chosen(EventLog.findIn(log)).read(Progress.IGNORED);
      return Diagnosis.of(
          hideValues ? RunCopy.withValuesHidden(run, Aliases.keptIn(UserPreferences.get())) : run);
    } catch (OutOfMemoryError tooLarge) {
      throw new BadInputException(
          "This log needs more memory than Java was given. Raise it with -Xmx.", tooLarge);
    }
  }

  private static Run saved(Path file) {
    return Optional.ofNullable(InvestigationFile.open(file).run())
        .orElseThrow(() -> new BadInputException(file + " holds no stages."))
        .toRun();
  }

  private EventLog chosen(List<EventLog> logs) {
    List<EventLog> matching = logs.stream().filter(each -> each.name().contains(app)).toList();
    // The name of attempt 1 is also part of that of attempt 10.
    List<EventLog> ending = matching.stream().filter(each -> each.name().endsWith(app)).toList();
    if (matching.size() == 1 || ending.size() == 1) {
      return (matching.size() == 1 ? matching : ending).get(0);
    }
    List<EventLog> offered = matching.isEmpty() ? logs : matching;
    throw new BadInputException(
        (matching.isEmpty()
                ? "No log's name contains " + app
                : "There are " + offered.size() + " logs here")
            + ". Choose one with --app:"
            + offered.stream()
                .limit(MOST_LISTED)
                .map(
                    each ->
                        "\n  "
                            + each.name()
                            + each.applicationName().map(name -> "  (" + name + ")").orElse(""))
                .collect(joining())
            + (offered.size() > MOST_LISTED
                ? "\n  and " + (offered.size() - MOST_LISTED) + " more"
                : ""));
  }
}
