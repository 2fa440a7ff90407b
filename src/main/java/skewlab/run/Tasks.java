package skewlab.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.UnaryOperator;

/** A stage attempt's task attempts, as columns. A task is named by its row. */
public final class Tasks {
  private final Column[] fields;
  private final Map<Long, Column> sqlMetrics;
  private final BitSet withSqlMetrics;
  private final List<TaskState> states;
  private final List<Place> places = new ArrayList<>();
  private final Map<Integer, String> errors = new HashMap<>();

  Tasks() {
    fields = new Column[TaskField.COUNT];
    Arrays.setAll(fields, slot -> new Column());
    sqlMetrics = new HashMap<>();
    withSqlMetrics = new BitSet();
    states = new ArrayList<>();
  }

  private Tasks(Tasks numbers) {
    fields = numbers.fields;
    sqlMetrics = numbers.sqlMetrics;
    withSqlMetrics = numbers.withSqlMetrics;
    states = numbers.states;
  }

  /** The same numbers, with other places and errors. */
  Tasks with(UnaryOperator<Place> place, UnaryOperator<String> error) {
    Tasks copy = new Tasks(this);
    places.forEach(old -> copy.places.add(place.apply(old)));
    errors.forEach((row, old) -> copy.errors.put(row, error.apply(old)));
    return copy;
  }

  /** One that can be added to without changing this one. */
  Tasks copy() {
    Tasks copy = new Tasks();
    Arrays.setAll(copy.fields, slot -> fields[slot].copy());
    sqlMetrics.forEach((id, column) -> copy.sqlMetrics.put(id, column.copy()));
    copy.withSqlMetrics.or(withSqlMetrics);
    copy.states.addAll(states);
    copy.places.addAll(places);
    copy.errors.putAll(errors);
    return copy;
  }

  void add(TaskReport task, Place place) {
    int row = count();
    for (int slot = 0; slot < fields.length; slot++) {
      fields[slot].set(row, task.fields[slot]);
    }
    for (int i = 0; i < task.sqlMetricsLength; i += 2) {
      sqlMetrics
          .computeIfAbsent(task.sqlMetrics[i], id -> new Column())
          .set(row, task.sqlMetrics[i + 1]);
    }
    withSqlMetrics.set(row, task.sqlMetricsLength > 0);
    states.add(task.state);
    places.add(place);
    if (task.error != null) {
      errors.put(row, task.error);
    }
  }

  public int count() {
    return states.size();
  }

  public int count(TaskState state) {
    return Collections.frequency(states, state);
  }

  public long get(TaskField field, int row) {
    return fields[field.slot()].get(row);
  }

  public TaskState state(int row) {
    return states.get(row);
  }

  public Place place(int row) {
    return places.get(row);
  }

  /** Why the task failed or was killed. */
  public Optional<String> error(int row) {
    return Optional.ofNullable(errors.get(row));
  }

  /** Whether the task succeeded and has metrics: those that the Spark UI summarises. */
  public boolean isMeasured(int row) {
    return state(row) == TaskState.SUCCEEDED && get(TaskField.HAS_METRICS, row) != 0;
  }

  public int[] rows(IntPredicate wanted) {
    return Rows.where(count(), wanted);
  }

  /** Each task's share of one of a plan node's {@link SqlMetric}s, if any task reported it. */
  public Optional<IntToLongFunction> sqlMetric(PlanNode node, SqlMetric metric) {
    return sqlMetric(node.metricId(metric));
  }

  Optional<IntToLongFunction> sqlMetric(long id) {
    Column column = sqlMetrics.get(id);
    return column == null ? Optional.empty() : Optional.of(column::get);
  }

  public boolean hasSqlMetrics(int row) {
    return withSqlMetrics.get(row);
  }

  Set<Long> sqlMetricIds() {
    return sqlMetrics.keySet();
  }
}
