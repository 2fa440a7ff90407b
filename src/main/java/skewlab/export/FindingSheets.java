package skewlab.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.chart.Panel;
import skewlab.chart.StageCharts;
import skewlab.chart.TaskChart;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.Finding;
import skewlab.diagnosis.Measure;
import skewlab.diagnosis.Note;
import skewlab.diagnosis.Partitions;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.fixes.Figure;
import skewlab.fixes.Fix;
import skewlab.fixes.LogScenario;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.Recommendation;
import skewlab.fixes.Salting;
import skewlab.fixes.Scenario;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.recipes.Language;
import skewlab.recipes.Recipe;
import skewlab.run.Rows;
import skewlab.run.Run;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.run.Tasks;

/** A run's findings as sheets. */
public final class FindingSheets {
  private static final int MOST_IN_FULL = 10;
  private static final int MOST_IN_BRIEF = 30;

  private FindingSheets() {}

  /** A sheet for each of the worst findings, and one for the run as a whole. */
  public static List<Sheet> report(Diagnosis diagnosis) {
    List<StageDiagnosis> news =
        diagnosis.stages().stream().takeWhile(StageDiagnosis::isNews).limit(MOST_IN_FULL).toList();
    List<String> others =
        new ArrayList<>(
            diagnosis.stages().stream()
                .skip(news.size())
                .limit(MOST_IN_BRIEF)
                .map(StageDiagnosis::oneLine)
                .toList());
    int left = diagnosis.stages().size() - news.size() - others.size();
    if (left > 0) {
      others.add("And " + Units.whole(left) + " more.");
    }
    Run run = diagnosis.run();
    Sheet rest =
        new Sheet(
            news.isEmpty() ? "No stage is skewed or held up by slow tasks" : "The rest of the run",
            run.name() + " · " + run.summary(),
            Certainty.MEASURED,
            List.of(),
            List.of(),
            run.warnings(),
            List.of(new Sheet.Section("Stages", others)),
            Optional.empty());
    return Stream.concat(news.stream().map(stage -> of(run, stage)), Stream.of(rest)).toList();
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
              sections.add(proposal(LogScenario.of(shuffle)));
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
        Optional.of(tasks(stage)));
  }

  private static List<Figure> figures(StageDiagnosis stage) {
    Partitions partitions = stage.partitions();
    boolean problem = stage.verdict().isProblem();
    int slowest = Rows.largest(partitions.all(), partitions::millis);

    String atLeast = stage.stage().tasks().state(slowest) == TaskState.RUNNING ? "≥ " : "";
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
            atLeast + Units.duration((double) partitions.millis(slowest)),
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

  /**
   * Where the run's few cores make no fix worth it, the one for a larger cluster is still given.
   */
  private static Sheet.Section proposal(Scenario logged) {
    KeyProfile profile = logged.profile();
    Field column = Salting.likelyColumn(List.of());
    Recommendation advice = Recommendation.of(profile, logged.job(), logged.aqe(), column);
    List<String> sentences = new ArrayList<>(List.of(advice.title() + ". " + advice.reason()));
    if (advice.plan().isEmpty()) {
      advice =
          Recommendation.of(
              profile,
              logged.job().with(logged.job().environment().untimed()),
              logged.aqe(),
              column);
      if (advice.plan().isEmpty()) {
        return new Sheet.Section("Proposed fix", sentences);
      }
      sentences.add("On more cores: " + advice.title() + ". " + advice.reason());
    }
    Preview preview = Preview.of(profile, logged.job(), advice.plan().orElseThrow());
    sentences.add(PreviewText.headline(preview) + " (estimated from the log).");
    sentences.addAll(logged.cautions());
    if (preview.plan().uses(Fix.SALT)) {
      sentences.add("For " + column.name() + ", put a column that varies within a key.");
    }
    return new Sheet.Section(
        "Proposed fix",
        sentences,
        "python",
        Recipe.of(profile, logged.job(), preview.plan()).code(Language.PYSPARK));
  }

  private static Sheet.Table tasks(StageDiagnosis stage) {
    Tasks tasks = stage.stage().tasks();
    Partitions partitions = stage.partitions();
    return new Sheet.Table(
        List.of(
            "task_id",
            "partition",
            "attempt",
            "status",
            "duration_ms",
            "bytes_read",
            "rows_read",
            "gc_ms",
            "fetch_wait_ms",
            "disk_spill_bytes",
            "executor",
            "host",
            "error"),
        tasks.count(),
        row -> {
          LongFunction<String> metric =
              value -> tasks.get(TaskField.HAS_METRICS, row) == 0 ? "" : String.valueOf(value);
          return List.of(
              String.valueOf(tasks.get(TaskField.ID, row)),
              String.valueOf(partitions.number(row)),
              String.valueOf(tasks.get(TaskField.ATTEMPT, row)),
              tasks.state(row).name().toLowerCase(Locale.ROOT),
              String.valueOf(partitions.millis(row)),
              metric.apply(partitions.bytes(row)),
              metric.apply(partitions.rows(row)),
              metric.apply(tasks.get(TaskField.GC_TIME, row)),
              metric.apply(tasks.get(TaskField.FETCH_WAIT_TIME, row)),
              metric.apply(tasks.get(TaskField.DISK_SPILL_BYTES, row)),
              tasks.place(row).executor(),
              tasks.place(row).host(),
              tasks.error(row).orElse(""));
        });
  }
}
