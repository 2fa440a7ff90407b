package skewlab.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import skewlab.base.BadInputException;
import skewlab.base.SafeFiles;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.export.Exports;
import skewlab.export.FindingSheets;
import skewlab.export.Sheet;

@Command(name = "snapshot", description = "Draw a finding as a picture for a ticket.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SnapshotCommand implements Runnable {
  @Parameters(paramLabel = "LOG", description = LogOptions.LOG)
  String log;

  @Mixin LogOptions options;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "A .png or .svg file; or a .csv file, for the stage's tasks.")
  Path out;

  @Option(
      names = "--stage",
      paramLabel = "ID",
      description = "A stage, or an attempt as in 4.1 (default: the worst).")
  @Nullable String stage;

  @Option(
      names = "--caption",
      paramLabel = "TEXT",
      description = "A sentence of your own under the charts.")
  String caption = "";

  @Option(names = "--all-charts", description = "Draw all four charts, not two.")
  boolean allCharts;

  @Override
  public void run() {
    Exports.Format format =
        Exports.Format.of(out, Exports.Format.PNG, Exports.Format.SVG, Exports.Format.CSV);
    Diagnosis diagnosis = options.diagnose(log);
    StageDiagnosis chosen =
        diagnosis.stages().stream()
            .filter(
                each ->
                    stage == null
                        || stage.equals(String.valueOf(each.stage().id()))
                        || stage.equals(each.stage().id() + "." + each.stage().attempt()))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        stage == null
                            ? "No stage of this log ran a task."
                            : "No stage " + stage + " ran a task in this log."));
    Sheet sheet = FindingSheets.of(diagnosis.run(), chosen).captioned(caption);
    SafeFiles.write(out, Exports.write(List.of(allCharts ? sheet : sheet.forTicket()), format));
  }
}
