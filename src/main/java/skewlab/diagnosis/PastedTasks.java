package skewlab.diagnosis;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import skewlab.base.BadInputException;
import skewlab.base.Units;
import skewlab.run.JobProperties;
import skewlab.run.Origin;
import skewlab.run.Run;
import skewlab.run.RunBuilder;
import skewlab.run.StageInfo;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/**
 * A task table, as a run of one stage.
 *
 * @param tellsMoreThanSummary whether it has every task, or shows the skew of one that is running
 */
public record PastedTasks(Diagnosis diagnosis, boolean tellsMoreThanSummary)
    implements PastedTable {
  private static final Pattern ROW_START =
      Pattern.compile(
          "(?m)^ *+(\\d{1,9})\\t(\\d{1,18})\\t(\\d{1,9})("
              + " \\(speculative\\))?\\s++(SUCCESS|RUNNING|FAILED|KILLED|GET RESULT)\\b");
  private static final Pattern LAUNCH =
      Pattern.compile("(\\d{4})[-/](\\d\\d)[-/](\\d\\d) (\\d\\d:\\d\\d:\\d\\d)");
  private static final Pattern STAGE =
      Pattern.compile("Details for Stage (\\d{1,9})(?: \\(Attempt (\\d{1,9}))?");
  static final Pattern TOTAL = Pattern.compile("(?:^|\\s)Tasks \\((\\d[\\d,]{0,9})\\)");
  private static final Pattern SHOWING =
      Pattern.compile("Showing [\\d,]+ to [\\d,]+ of (\\d[\\d,]{0,9}) entries");
  private static final String LAUNCH_TITLE = "launch time";

  static Optional<PastedTasks> in(String text) {
    List<MatchResult> starts = ROW_START.matcher(text).results().toList();
    if (starts.isEmpty()) {
      return Optional.empty();
    }
    List<String> titles = titles(text.substring(0, starts.get(0).start()));
    List<TaskReport> tasks = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      int end = i + 1 < starts.size() ? starts.get(i + 1).start() : text.length();
      tasks.add(task(starts.get(i), text.substring(starts.get(i).end(), end), titles));
    }
    // The tables above the tasks have a line like this of their own.
    Optional<Integer> total =
        count(TOTAL, text).or(() -> count(SHOWING, text.substring(starts.get(0).start())));
    int unseen = Math.max(0, total.orElse(0) - tasks.size());
    Diagnosis diagnosis = Diagnosis.of(run(text, tasks, unseen, total.isPresent()));
    StageDiagnosis stage = diagnosis.stages().get(0);
    return Optional.of(
        new PastedTasks(
            diagnosis,
            unseen == 0
                || (stage.verdict().isDataSkew()
                    && stage.culprits().rows().stream()
                        .noneMatch(stage.stage().tasks()::isMeasured))));
  }

  static Optional<Integer> count(Pattern pattern, String text) {
    return pattern
        .matcher(text)
        .results()
        .findFirst()
        .map(found -> (int) PastedCells.number(found.group(1)));
  }

  /** From Launch Time on. Cells before it may each be copied as several lines. */
  private static List<String> titles(String above) {
    List<String> all =
        Stream.of(above.split("[\\t\\n]", -1))
            .map(PastedCells::title)
            .filter(title -> !title.isEmpty())
            .toList();
    List<String> titles = all.subList(Math.max(0, all.lastIndexOf(LAUNCH_TITLE)), all.size());
    if (!titles.contains(LAUNCH_TITLE) || !titles.contains("duration")) {
      throw new BadInputException(
          "The task table's header is missing, so its columns cannot be told apart. Start your"
              + " selection at Index.");
    }
    return titles;
  }

  private static TaskReport task(MatchResult start, String rest, List<String> titles) {
    Matcher launch = LAUNCH.matcher(rest);
    if (!launch.find()) {
      throw new BadInputException(
          "The row of task "
              + start.group(2)
              + " is cut off before its launch time. Copy whole rows.");
    }
    TaskReport task = new TaskReport();
    task.set(TaskField.INDEX, Long.parseLong(start.group(1)));
    task.set(TaskField.ID, Long.parseLong(start.group(2)));
    task.set(TaskField.ATTEMPT, Long.parseLong(start.group(3)));
    task.set(TaskField.SPECULATIVE, start.group(4) == null ? 0 : 1);
    task.state = TaskState.shownAs(start.group(5));
    // The locality, the executor and its host. Spark 2 puts a slash between the last two.
    List<String> place = List.of(rest.substring(0, launch.start()).strip().split("[\\s/]+", -1));
    task.executor = place.size() > 1 ? place.get(1) : "";
    task.host = place.size() > 2 ? place.get(2) : "";
    String[] cells = rest.substring(launch.start()).split("\t", -1);
    for (int i = 1; i < Math.min(cells.length, titles.size()); i++) {
      // The page's text goes on after the last row's last cell.
      PastedCells.fill(task, titles.get(i), cells[i].lines().findFirst().orElse(""));
    }
    task.set(TaskField.LAUNCH_TIME, millis(launch));
    task.set(TaskField.FINISH_TIME, millis(launch) + task.get(TaskField.RUN_TIME));
    task.set(TaskField.HAS_METRICS, task.state == TaskState.RUNNING ? 0 : 1);
    return task;
  }

  private static long millis(MatchResult time) {
    try {
      return Instant.parse(
              time.group(1) + "-" + time.group(2) + "-" + time.group(3) + "T" + time.group(4) + "Z")
          .toEpochMilli();
    } catch (DateTimeException impossible) {
      throw new BadInputException(time.group() + " is not a launch time.", impossible);
    }
  }

  private static Run run(String text, List<TaskReport> tasks, int unseen, boolean totalIsKnown) {
    RunBuilder run = new RunBuilder(Origin.PASTED);
    run.applicationStarted(null, "Pasted task table");
    run.warn(
        "The Spark UI rounds its figures, so these are estimates. Launch times are to the second,"
            + " so the timeline can show too many cores. A table does not name the key or show the"
            + " plan.");
    if (unseen > 0 || !totalIsKnown) {
      run.warn(
          (totalIsKnown
                  ? "Only "
                      + Units.whole(tasks.size())
                      + " of "
                      + Units.counted(tasks.size() + (long) unseen, "task")
                      + " were pasted."
                  : "The number of tasks was not pasted, so these rows are taken to be all.")
              + " The median of one sorted page can be far out.");
    }
    Matcher stage = STAGE.matcher(text);
    boolean numbered = stage.find();
    if (!numbered) {
      run.warn("The stage's number was not pasted, so it shows as 0.");
    }
    int id = numbered ? Integer.parseInt(stage.group(1)) : 0;
    int attempt = numbered ? Integer.parseInt(requireNonNullElse(stage.group(2), "0")) : 0;
    for (TaskReport task : tasks) {
      task.stageId = id;
      task.stageAttempt = attempt;
      run.task(task);
    }
    int planned =
        (int)
            Math.min(
                Integer.MAX_VALUE,
                tasks.stream().map(task -> task.get(TaskField.INDEX)).distinct().count() + unseen);
    StageInfo info =
        new StageInfo(
            id,
            attempt,
            "Pasted tasks",
            planned,
            0,
            0,
            0,
            null,
            List.of(),
            -1,
            List.of(),
            List.of());
    Set<Long> done =
        tasks.stream()
            .filter(task -> task.state == TaskState.SUCCEEDED)
            .map(task -> task.get(TaskField.INDEX))
            .collect(toSet());
    if (done.size() + unseen < planned) {
      run.stageSubmitted(info, JobProperties.NONE);
    } else {
      run.stageCompleted(info, List.of());
    }
    return run.build();
  }
}
