package skewlab.diagnosis;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import skewlab.base.Lazy;
import skewlab.run.Application;
import skewlab.run.Fragment;
import skewlab.run.Quantiles;
import skewlab.run.Rows;
import skewlab.run.Stage;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.run.Tasks;

/**
 * A stage's work with each partition counted once. Of a partition's retries, speculative copies and
 * reruns, one task stands for it, and is named by its row in the stage's {@link Tasks}.
 */
public final class Partitions {
  private final Stage stage;
  private final Tasks tasks;
  private final long lastSeenMillis;
  private final int runTimeFactor;
  private final int[] all;
  private final int[] finished;
  private final int[] open;
  private final long startMillis;
  private final long stageMillis;
  private final Lazy<int[]> attemptsByLaunch;
  private final Lazy<int[]> lanes = new Lazy<>(() -> Cores.lanes(this));

  Partitions(Stage stage, Application application) {
    this.stage = stage;
    tasks = stage.tasks();
    lastSeenMillis = application.lastSeenMillis();
    // From 4.0, Spark multiplies a task's run time by the cores that it holds.
    runTimeFactor = application.isAtLeast(4, 0) ? stage.cpusPerTask() : 1;
    all = onePerPartition();
    finished = Rows.where(all, tasks::isMeasured);
    open = Rows.where(all, row -> tasks.state(row) != TaskState.SUCCEEDED);
    attemptsByLaunch =
        new Lazy<>(
            () ->
                Rows.sorted(tasks.rows(any -> true), row -> tasks.get(TaskField.LAUNCH_TIME, row)));

    long first =
        stage.info().submittedMillis() > 0 ? stage.info().submittedMillis() : Long.MAX_VALUE;
    long last = 0;
    for (int row = 0; row < tasks.count(); row++) {
      first = Math.min(first, tasks.get(TaskField.LAUNCH_TIME, row));
      last = Math.max(last, endMillis(row));
    }
    startMillis = first;
    stageMillis =
        Math.max(
            0,
            (stage.info().completedMillis() > 0 ? stage.info().completedMillis() : last) - first);
  }

  private int[] onePerPartition() {
    int[] rows = Rows.sorted(tasks.rows(any -> true), row -> tasks.get(TaskField.INDEX, row));
    int count = 0;
    for (int row : rows) {
      if (count == 0 || index(rows[count - 1]) != index(row)) {
        rows[count++] = row;
      } else if (standsBetter(row, rows[count - 1])) {
        rows[count - 1] = row;
      }
    }
    return Arrays.copyOf(rows, count);
  }

  /** The first success, or failing that the attempt that got furthest. */
  private boolean standsBetter(int later, int earlier) {
    if (tasks.state(earlier) == TaskState.SUCCEEDED) {
      return false;
    }
    return tasks.state(later) == TaskState.SUCCEEDED || wallMillis(later) > wallMillis(earlier);
  }

  private long index(int row) {
    return tasks.get(TaskField.INDEX, row);
  }

  public Stage stage() {
    return stage;
  }

  /** The partitions that began, in order. */
  public int[] all() {
    return all.clone();
  }

  /** Those that succeeded and have metrics. */
  public int[] finished() {
    return finished.clone();
  }

  /** Those that began and have not succeeded. */
  public int[] open() {
    return open.clone();
  }

  /** How many partitions this attempt set out to run. */
  public int planned() {
    return Math.max(all.length, stage.info().plannedTasks());
  }

  /** Whether {@link #number} is the partition. Before 3.3, a retry counts from 0 again. */
  public boolean numbersAreKnown() {
    return tasks.get(TaskField.PARTITION, 0) >= 0
        || (stage.info().plannedTasks() == stage.info().partitions()
            && (stage.attempt() == 0 || stage.info().partitions() > 0));
  }

  public long number(int row) {
    long partition = tasks.get(TaskField.PARTITION, row);
    return partition >= 0 ? partition : index(row);
  }

  /** "partition", or "task" where AQE or a retry has renumbered the partitions. */
  public String noun() {
    Fragment fragment = stage.fragment();
    boolean renumbered =
        fragment != null
            && fragment.nodes().stream()
                .anyMatch(
                    node ->
                        node.name().contains("ShuffleRead") && !node.text().equals(node.name()));
    return numbersAreKnown() && !renumbered ? "partition" : "task";
  }

  public String name(int row) {
    return noun() + " " + number(row);
  }

  /** The time that it ran; for a running task, the least that it can have. */
  public long millis(int row) {
    return tasks.isMeasured(row)
        ? tasks.get(TaskField.RUN_TIME, row) / runTimeFactor
        : wallMillis(row);
  }

  /** The time for which it held a core. */
  public long wallMillis(int row) {
    return Math.max(0, endMillis(row) - tasks.get(TaskField.LAUNCH_TIME, row));
  }

  public long endMillis(int row) {
    if (tasks.state(row) != TaskState.RUNNING) {
      return tasks.get(TaskField.FINISH_TIME, row);
    }
    return stage.status() == Stage.Status.UNFINISHED
        ? lastSeenMillis
        : stage.info().completedMillis();
  }

  public long bytes(int row) {
    return tasks.get(TaskField.SHUFFLE_READ_BYTES, row) + tasks.get(TaskField.INPUT_BYTES, row);
  }

  public long rows(int row) {
    return tasks.get(TaskField.SHUFFLE_READ_ROWS, row) + tasks.get(TaskField.INPUT_ROWS, row);
  }

  Load load(int row) {
    return new Load(bytes(row), rows(row));
  }

  Load shuffleRead(int row) {
    return new Load(
        tasks.get(TaskField.SHUFFLE_READ_BYTES, row), tasks.get(TaskField.SHUFFLE_READ_ROWS, row));
  }

  /** A stage over cached data lists the shuffle that made the cache, but does not read it. */
  public boolean readsShuffle() {
    return Rows.sum(all, row -> tasks.get(TaskField.SHUFFLE_READ_BYTES, row)) > 0
        || (!stage.info().shuffledRdds().isEmpty() && Rows.sum(all, this::bytes) == 0);
  }

  /** The Spark UI's median, except that of two tasks it is the smaller: the UI takes the larger. */
  long median(IntToLongFunction value) {
    Quantiles quantiles = Quantiles.of(finished, value);
    return finished.length == 2 ? quantiles.min() : quantiles.median();
  }

  public long startMillis() {
    return startMillis;
  }

  /** From the stage's submission to its end, or to the end of the log. */
  public long stageMillis() {
    return stageMillis;
  }

  /** The row of every attempt, not only of those that stand for a partition. */
  public int[] attemptsByLaunch() {
    return attemptsByLaunch.get().clone();
  }

  /** Each attempt's core, by row: see {@link Cores#lanes}. */
  public int[] lanes() {
    return lanes.get().clone();
  }
}
