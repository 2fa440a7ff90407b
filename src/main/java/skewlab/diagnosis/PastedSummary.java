package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.run.Origin;
import skewlab.run.Run;
import skewlab.run.RunBuilder;
import skewlab.run.StageInfo;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/**
 * A Summary Metrics table. Its five columns are judged by the usual rules, as if they were five
 * tasks, so the finding assumes that the slowest task is also the largest.
 */
public record PastedSummary(Finding finding, List<SummaryMetric> metrics) implements PastedTable {
  private static final int COLUMNS = 5;
  private static final int MEDIAN = 2;
  private static final int MAX = 4;
  private static final Pattern COMPLETED =
      Pattern.compile("Summary Metrics for (\\d[\\d,]{0,9}) Completed");
  private static final Pattern FIGURE = Pattern.compile(PastedCells.FIGURE);
  private static final Pattern ROW =
      Pattern.compile(
          "(?m)^[ \\t|]*+([A-Za-z][A-Za-z /()]{1,40}?)((?:[\\s|]++"
              + PastedCells.FIGURE
              + "){"
              + COLUMNS
              + "})");

  static Optional<PastedSummary> in(String text) {
    List<TaskReport> columns = Stream.generate(TaskReport::new).limit(COLUMNS).toList();
    Set<String> titles = new HashSet<>();
    for (Matcher row = ROW.matcher(text); row.find(); ) {
      String title = PastedCells.title(row.group(1));
      if (!titles.add(title) && PastedCells.FIELDS.containsKey(title)) {
        throw new BadInputException(
            "This has the summaries of several stages. Paste one at a time.");
      }
      List<String> cells = FIGURE.matcher(row.group(2)).results().map(MatchResult::group).toList();
      for (int i = 0; i < COLUMNS; i++) {
        PastedCells.fill(columns.get(i), title, cells.get(i));
      }
    }
    if (!titles.contains("duration")) {
      return Optional.empty();
    }
    StageDiagnosis stage = Diagnosis.of(asTasks(columns)).stages().get(0);
    return Optional.of(
        new PastedSummary(
            finding(stage, text),
            SummaryMetric.of(stage.stage().tasks()).stream()
                .filter(metric -> !metric.name().equals("Scheduler delay"))
                .toList()));
  }

  /** One after another on one core, so that no rule finds a cause in where or when they ran. */
  private static Run asTasks(List<TaskReport> columns) {
    RunBuilder run = new RunBuilder(Origin.PASTED);
    long clock = 1;
    for (int i = 0; i < COLUMNS; i++) {
      TaskReport task = columns.get(i);
      if (i > 0 && task.get(TaskField.RUN_TIME) < columns.get(i - 1).get(TaskField.RUN_TIME)) {
        throw new BadInputException(
            "The Duration row should rise from Min to Max, and does not. Copy the table again.");
      }
      task.stageId = 0;
      task.state = TaskState.SUCCEEDED;
      task.set(TaskField.ID, i);
      task.set(TaskField.INDEX, i);
      task.set(TaskField.HAS_METRICS, 1);
      task.set(TaskField.LAUNCH_TIME, clock);
      clock += task.get(TaskField.RUN_TIME);
      task.set(TaskField.FINISH_TIME, clock);
      run.task(task);
    }
    run.stageCompleted(
        new StageInfo(0, 0, "", COLUMNS, 0, 0, 0, null, List.of(), -1, List.of(), List.of()),
        List.of());
    return run.build();
  }

  /** The rules' own evidence names and counts tasks, which the columns are not. */
  private static Finding finding(StageDiagnosis stage, String text) {
    Finding found = stage.finding();
    Partitions columns = stage.partitions();
    List<String> evidence = new ArrayList<>();
    evidence.add(
        "The slowest task took "
            + Words.time(columns.millis(MAX))
            + ", and the median "
            + Words.time(columns.millis(MEDIAN))
            + ".");
    boolean sized = columns.bytes(MAX) + columns.rows(MAX) > 0;
    if (sized) {
      evidence.add(
          "The largest read "
              + columns.load(MAX)
              + ", and the median "
              + columns.load(MEDIAN)
              + ".");
      evidence.add(
          "Each row is sorted on its own, so it is assumed that the slowest task is the largest.");
    }
    evidence.add(
        "The summary leaves out tasks that are running or failed, and cannot show a slow executor."
            + " For those, paste the task table.");
    if (found.verdict() == Verdict.BALANCED) {
      int unfinished =
          PastedTasks.count(COMPLETED, text)
              .flatMap(done -> PastedTasks.count(PastedTasks.TOTAL, text).map(all -> all - done))
              .orElse(0);
      return new Finding(
          unfinished > 0 ? Verdict.NOT_JUDGED : Verdict.BALANCED,
          unfinished > 0
              ? "The finished tasks show no skew, but "
                  + Units.counted(unfinished, "task")
                  + " did not finish"
              : found.headline(),
          List.copyOf(evidence),
          found.threshold(),
          (unfinished > 0
                  ? ""
                  : "If the stage has finished, there is no skew to fix. If it is stuck: ")
              + NextSteps.WEIGH_THE_UNFINISHED,
          Certainty.ESTIMATED);
    }
    if (!sized && found.verdict() == Verdict.STRAGGLER) {
      return new Finding(
          Verdict.NOT_JUDGED,
          found.headline(),
          List.copyOf(evidence),
          Thresholds.SKEW,
          "No sizes were pasted, so skew cannot be told from a slow task. Include the Shuffle Read"
              + " Size or Input Size row, if the table has one.",
          Certainty.ESTIMATED);
    }
    return new Finding(
        found.verdict(),
        found.verdict() == Verdict.FEW_KEYS
            ? "At least half of the partitions have no rows"
            : found.headline(),
        List.copyOf(evidence),
        found.threshold(),
        found.nextStep(),
        Certainty.ESTIMATED);
  }
}
