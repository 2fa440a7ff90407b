package skewlab.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import skewlab.base.SafeFiles;
import skewlab.diagnosis.Diagnosis;
import skewlab.export.Exports;
import skewlab.export.FindingSheets;

/** {@code skewlab report}: a log's findings, worst stage first. */
@Command(name = "report", description = "Say which stages of an event log lost time, and why.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReportCommand implements Callable<Integer> {

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "LOG", description = LogOptions.LOG)
  String log;

  @Mixin LogOptions options;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Write a report: Markdown to a .md file, or a page with charts to a .html file.")
  @Nullable Path report;

  @Option(names = "--json", description = "Print JSON, with every stage.")
  boolean json;

  @Option(names = "--fail-on-skew", description = "Exit with 1 if any stage has data skew.")
  boolean failOnSkew;

  @Override
  public Integer call() throws IOException {
    Exports.Format format =
        report == null
            ? null
            : Exports.Format.of(report, Exports.Format.MARKDOWN, Exports.Format.HTML);
    Diagnosis diagnosis = options.diagnose(log);
    if (report != null) {
      SafeFiles.write(
          report, Exports.write(FindingSheets.report(diagnosis), requireNonNull(format)));
    }
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      ReportJson.write(diagnosis, out);
    } else if (report == null) {
      ReportText.write(diagnosis, out);
    }
    return failOnSkew && diagnosis.hasDataSkew() ? SkewlabCommand.GATE_TRIPPED : 0;
  }
}
