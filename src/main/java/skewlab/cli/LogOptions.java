package skewlab.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Option;
import skewlab.base.Aliases;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.base.UserPreferences;
import skewlab.diagnosis.Diagnosis;
import skewlab.eventlog.EventLog;
import skewlab.live.Attempt;
import skewlab.live.HistoryServer;
import skewlab.live.LiveApplication;
import skewlab.live.Login;
import skewlab.live.SparkServer;
import skewlab.live.UiAddress;
import skewlab.run.Run;
import skewlab.run.RunCopy;
import skewlab.workspace.InvestigationFile;

/** What the commands that read logs share. */
final class LogOptions {
  static final String LOG =
      "An event log (a file, a folder or a zip), or the address of a Spark UI or a History Server."
          + " A token comes from "
          + SourceOptions.TOKEN_VARIABLE
          + ".";

  private static final int MOST_LISTED = 20;

  @Option(
      names = "--app",
      paramLabel = "TEXT",
      description =
          "Where a log holds several applications or attempts: part of one's file name, id or"
              + " name.")
  String app = "";

  @Option(names = "--hide-values", description = "Give literals, paths, hosts and names aliases.")
  boolean hideValues;

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description =
          "Log in to an address as this user, with "
              + SourceOptions.TOKEN_VARIABLE
              + " as the password.")
  String user = "";

  Diagnosis diagnose(String log) {
    try {
      Run run = isAddress(log) ? fetched(UiAddress.of(log)) : read(pathOf(log));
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

  /** Without an address's query, which may hold a token. */
  static String shown(String log) {
    return isAddress(log) ? UiAddress.of(log).toString() : log;
  }

  /** A token is meant for one site. */
  void checkOneSite(String first, String second) {
    if (isAddress(first)
        && isAddress(second)
        && login().isGiven()
        && !UiAddress.of(first).site().equals(UiAddress.of(second).site())) {
      throw new BadInputException(
          SourceOptions.TOKEN_VARIABLE
              + " would go to two different hosts. Download one of the two logs, or unset it.");
    }
  }

  private static boolean isAddress(String log) {
    return UiAddress.isOne(log) && !new File(log).exists();
  }

  private static Path pathOf(String log) {
    try {
      return Path.of(log);
    } catch (InvalidPathException malformed) {
      throw new BadInputException(
          "That is neither a path nor an address: " + malformed.getReason() + ".", malformed);
    }
  }

  private Login login() {
    return Login.of(user, requireNonNullElse(System.getenv(SourceOptions.TOKEN_VARIABLE), ""));
  }

  private Run read(Path log) {
    return InvestigationFile.isNamedAsOne(log)
        ? saved(log)
        : chosen(EventLog.findIn(log), EventLog::name, EventLog::applicationName)
            .read(Progress.IGNORED);
  }

  private Run fetched(UiAddress address) {
    SparkServer server = SparkServer.at(address, login());
    if (server instanceof HistoryServer history) {
      return history.read(
          chosen(history.attempts(), Attempt::id, each -> Optional.of(each.name())),
          Progress.IGNORED);
    }
    return ((LiveApplication) server).read(Progress.IGNORED);
  }

  private <T> T chosen(
      List<T> logs, Function<T, String> id, Function<T, Optional<String>> application) {
    List<T> matching = logs.stream().filter(each -> id.apply(each).contains(app)).toList();
    if (matching.isEmpty()) {
      matching =
          logs.stream().filter(each -> application.apply(each).orElse("").contains(app)).toList();
    }
    // The name of attempt 1 is also part of that of attempt 10.
    List<T> ending = matching.stream().filter(each -> id.apply(each).endsWith(app)).toList();
    if (matching.size() == 1 || ending.size() == 1) {
      return (matching.size() == 1 ? matching : ending).get(0);
    }
    List<T> offered = matching.isEmpty() ? logs : matching;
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
                            + id.apply(each)
                            + application.apply(each).map(name -> "  (" + name + ")").orElse(""))
                .collect(joining())
            + (offered.size() > MOST_LISTED
                ? "\n  and " + (offered.size() - MOST_LISTED) + " more"
                : ""));
  }
}
