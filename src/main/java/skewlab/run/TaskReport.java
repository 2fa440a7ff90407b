package skewlab.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One task attempt, as a source reports it to a {@link RunBuilder}. */
public final class TaskReport {
  private static final long[] NO_METRICS = {};

  public int stageId = -1;
  public int stageAttempt;
  public TaskState state = TaskState.RUNNING;
  public String executor = "";
  public String host = "";
  public @Nullable String error;

  final long[] fields = new long[TaskField.COUNT];

  /** Pairs of a SQL metric's id and this task's share of it. */
  long[] sqlMetrics = NO_METRICS;

  int sqlMetricsLength;

  public TaskReport() {
    set(TaskField.ID, -1);
    set(TaskField.PARTITION, -1);
  }

  public long get(TaskField field) {
    return fields[field.slot()];
  }

  public void set(TaskField field, long value) {
    fields[field.slot()] = value;
  }

  /** Adds to a size or a time. Negative amounts, which stand for "unknown", are left out. */
  public void add(TaskField field, long amount) {
    fields[field.slot()] += Math.max(0, amount);
  }

  public void setLastSqlMetric(long value) {
    sqlMetrics[sqlMetricsLength - 1] = Math.max(0, value);
  }

  public void addSqlMetric(long id, long value) {
    if (sqlMetricsLength == sqlMetrics.length) {
      sqlMetrics = Arrays.copyOf(sqlMetrics, Math.max(12, 2 * sqlMetricsLength));
    }
    sqlMetrics[sqlMetricsLength++] = id;
    sqlMetrics[sqlMetricsLength++] = Math.max(0, value);
  }
}
