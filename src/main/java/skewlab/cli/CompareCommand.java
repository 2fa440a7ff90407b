package skewlab.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import skewlab.base.BadInputException;
import skewlab.base.SafeFiles;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.Digest;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.export.ComparisonSheet;
import skewlab.export.Exports;

@Command(
    name = "compare",
    description = "Pair two runs' stages by plan, and say whether a fix worked.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CompareCommand implements Callable<Integer> {

  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "BEFORE",
      description = "The log or address from before the fix.")
  String before;

  @Parameters(index = "1", paramLabel = "AFTER", description = "The log or address from after it.")
  String after;

  @Mixin LogOptions options;

  @Option(
      names = "--pair",
      paramLabel = "BEFORE=AFTER",
      description = "Pair two stages by their ids, as in 4=6.")
  Map<String, String> ownPairs = new LinkedHashMap<>();

  @Option(names = "--json", description = "Print JSON, with every stage.")
  boolean json;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write a .md or .html report, or the worst pair as .png or .svg.")
  @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    Exports.Format format =
        out == null
            ? null
            : Exports.Format.of(
                out,
                Exports.Format.MARKDOWN,
                Exports.Format.HTML,
                Exports.Format.PNG,
                Exports.Format.SVG);
    options.checkOneSite(before, after);
    Comparison comparison =
        corrected(Comparison.of(options.diagnose(before), options.diagnose(after)));
    List<StagePair> news =
        comparison.pairs().stream()
            .filter(pair -> pair.equals(comparison.pairs().get(0)) || pair.isNews())
            .limit(Digest.MOST_IN_FULL)
            .toList();
    PrintWriter printed = spec.commandLine().getOut();
    if (out != null) {
      if (news.isEmpty()) {
        throw new BadInputException("No stage of either log ran a task.");
      }
      SafeFiles.write(
          out,
          Exports.write(
              news.stream()
                  .map(pair -> ComparisonSheet.of(comparison, pair))
                  .map(sheet -> requireNonNull(format).isPicture() ? sheet.forTicket() : sheet)
                  .toList(),
              requireNonNull(format)));
    }
    if (json) {
      ReportJson.write(comparison, printed);
    } else if (out == null) {
      ComparisonText.write(comparison, news, printed);
    }
    return 0;
  }

  private Comparison corrected(Comparison found) {
    for (Map.Entry<String, String> pair : ownPairs.entrySet()) {
      found =
          found.pairing(
              stage(found.before(), pair.getKey(), before),
              stage(found.after(), pair.getValue(), after));
    }
    return found;
  }

  private static StageDiagnosis stage(Diagnosis run, String label, String log) {
    return run.labelled(label)
        .orElseThrow(
            () ->
                new BadInputException(
                    "No stage " + label + " ran a task in " + LogOptions.shown(log) + "."));
  }
}
