package skewlab.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.chart.Panel;
import skewlab.chart.StageCharts;
import skewlab.chart.TaskChart;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.Digest;
import skewlab.diagnosis.Finding;
import skewlab.diagnosis.Measure;
import skewlab.diagnosis.Note;
import skewlab.diagnosis.Partitions;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.fixes.Figure;
import skewlab.fixes.LogScenario;
import skewlab.run.Run;

/** A run's findings as sheets. */
public final class FindingSheets {

  private static final int MOST_IN_BRIEF = 30;

  private FindingSheets() {}

  /** A sheet for each of the worst findings, and one for the run as a whole. */
  public static List<Sheet> report(Diagnosis diagnosis) {
    Digest digest = Digest.of(diagnosis, MOST_IN_BRIEF);
    List<String> others =
        new ArrayList<>(digest.inBrief().stream().map(StageDiagnosis::oneLine).toList());
    if (digest.leftOut() > 0) {
      others.add("And " + Units.whole(digest.leftOut()) + " more.");
    }
    Run run = diagnosis.run();
    Sheet rest =
        new Sheet(
            digest.inFull().isEmpty() ? digest.whyNoneInFull() : "The rest of the run",
            run.name() + " · " + run.summary(),
            Certainty.MEASURED,
            List.of(),
            List.of(),
            run.warnings(),
            List.of(new Sheet.Section("Stages", others)),
            Optional.empty());
    return Stream.concat(digest.inFull().stream().map(stage -> of(run, stage)), Stream.of(rest))
        .toList();
  }

  public static Sheet of(Run run, StageDiagnosis stage) {
    Finding finding = stage.finding();
    List<Note> notes = stage.notes();
    Predicate<Note> leads =
        note -> note.topic() == Note.Topic.FAILURE || note.topic() == Note.Topic.KEY;
    Function<Note, String> sentence = note -> note.title() + ". " + note.text();
    List<Sheet.Section> sections =
        new ArrayList<>(
            List.of(
                new Sheet.Section(
                    "Evidence",
                    Stream.of(
                            finding.evidence().stream(),
                            notes.stream().filter(leads.negate()).map(sentence),
                            Stream.of("Rule: " + finding.threshold()))
                        .flatMap(each -> each)
                        .toList())));
    stage
        .shuffleContext()
        .filter(unused -> stage.fixLabCanHelp())
        .ifPresent(
            shuffle -> {
              sections.add(ProposedFix.of(LogScenario.of(shuffle)));
              sections.add(
                  new Sheet.Section(
                      "To confirm the key",
                      shuffle.queryCaveats(),
                      "sql",
                      shuffle.confirmingQuery()));
            });
    return new Sheet(
        finding.headline(),
        run.name() + " · Stage " + stage.stage().label() + " · " + stage.operation().description(),
        finding.certainty(),
        figures(stage),
        panels(stage),
        Stream.concat(
                notes.stream().filter(leads).map(sentence),
                Stream.of("Next: " + finding.nextStep()))
            .toList(),
        sections,
        Optional.of(TaskTable.of(stage)));
  }

  private static List<Figure> figures(StageDiagnosis stage) {
    Partitions partitions = stage.partitions();
    boolean problem = stage.verdict().isProblem();
    return List.of(
        new Figure(
            "verdict",
            "Verdict",
            "",
            stage.verdict().label(),
            Units.counted(partitions.all().length, "task")
                + " in "
                + Units.duration((double) partitions.stageMillis()),
            false,
            problem),
        new Figure(
            "longest",
            "Longest task",
            "",
            stage.longestTaskTime(),
            "Median " + Units.duration((double) stage.typical().millis()),
            false,
            false),
        new Figure(
            "largest",
            "Largest task",
            "",
            Units.bytes((double) stage.largestBytes()),
            "Median " + Units.bytes((double) stage.typical().bytes()),
            false,
            false));
  }

  /** The two that tell the verdict come first. */
  private static List<Panel> panels(StageDiagnosis stage) {
    StageCharts charts = new StageCharts(stage);
    Measure measure = stage.culprits().measure();
    Stream<TaskChart> ordered =
        stage.verdict().isDataSkew()
            ? Stream.of(
                charts.sizes(measure, false),
                charts.durations(),
                charts.durationAgainstSize(measure),
                charts.timeline())
            : Stream.of(
                charts.durationAgainstSize(measure),
                charts.durations(),
                charts.sizes(measure, false),
                charts.timeline());
    return ordered
        .map(chart -> new Panel(chart.headline, chart.caption, chart.chart, item -> ""))
        .toList();
  }
}
