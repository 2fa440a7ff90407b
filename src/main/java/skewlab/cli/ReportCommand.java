package skewlab.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.diagnosis.Diagnosis;
import skewlab.eventlog.EventLog;

/** {@code skewlab report}: a log's findings, worst stage first. */
@Command(name = "report", description = "Say which stages of an event log lost time, and why.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReportCommand implements Callable<Integer> {
  private static final int GATE_TRIPPED = 1;
  private static final int MOST_LISTED = 20;

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "LOG", description = "An event log: a file, a folder or a zip.")
  Path log;

  @Option(
      names = "--app",
      paramLabel = "TEXT",
      description = "Where LOG holds several applications or attempts: part of one's file name.")
  String app = "";

  @Option(names = "--json", description = "Print JSON, with every stage.")
  boolean json;

  @Option(names = "--fail-on-skew", description = "Exit with 1 if any stage has data skew.")
  boolean failOnSkew;

  @Override
  public Integer call() throws IOException {
    Diagnosis diagnosis;
    try {
      diagnosis = Diagnosis.of(chosen(EventLog.findIn(log)).read(Progress.IGNORED));
    } catch (OutOfMemoryError tooLarge) {
      throw new BadInputException(
          "This log needs more memory than Java was given. Raise it with -Xmx.", tooLarge);
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      ReportJson.write(diagnosis, out);
    } else {
      ReportText.write(diagnosis, out);
    }
    return failOnSkew && diagnosis.hasDataSkew() ? GATE_TRIPPED : 0;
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
