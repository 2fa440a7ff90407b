package skewlab.ui.diagnose;

import java.util.List;
import java.util.Locale;
import java.util.function.IntToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import skewlab.diagnosis.Partitions;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.SummaryMetric;
import skewlab.diagnosis.SummaryMetric.Unit;
import skewlab.diagnosis.Words;
import skewlab.run.Quantiles;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.run.Tasks;
import skewlab.ui.common.Nodes;
import skewlab.ui.diagnose.StageFigures.ExecutorShare;

/** A stage's summary metrics, tasks and executors as tables. */
final class StageTables {
  private StageTables() {}

  static Node summary(StageFigures figures) {
    if (figures.summary.get().isEmpty()) {
      return Nodes.label("No task has succeeded, so there is nothing to summarise.", "muted");
    }
    GridPane grid = Nodes.withId("summary", Nodes.styled(new GridPane(), "summary"));
    List<String> titles =
        List.of("Successful tasks, as in the Spark UI", "Min", "25th", "Median", "75th", "Max");
    for (int i = 0; i < titles.size(); i++) {
      ColumnConstraints column = new ColumnConstraints();
      column.setPercentWidth(i == 0 ? 30 : 14);
      column.setHalignment(i == 0 ? HPos.LEFT : HPos.RIGHT);
      grid.getColumnConstraints().add(column);
      grid.add(Nodes.paragraph(titles.get(i), "muted"), i, 0);
    }
    for (SummaryMetric metric : figures.summary.get()) {
      Quantiles q = metric.quantiles();
      Stream<String> cells =
          LongStream.of(q.min(), q.lowerQuartile(), q.median(), q.upperQuartile(), q.max())
              .mapToObj(metric.unit()::format);
      grid.addRow(
          grid.getRowCount(),
          Stream.concat(Stream.of(metric.name()), cells).map(Label::new).toArray(Node[]::new));
    }
    return grid;
  }

  static RowTable tasks(StageDiagnosis stage) {
    Tasks tasks = stage.stage().tasks();
    Partitions partitions = stage.partitions();
    RowTable table = new RowTable("Tasks", tasks.count());
    add(table, Words.capitalized(partitions.noun()), partitions::number, Unit.ROWS);
    add(table, "Task ID", row -> tasks.get(TaskField.ID, row), Unit.ROWS);
    TableColumn<Integer, String> duration =
        table.number(
            "Duration",
            partitions::millis,
            row ->
                (tasks.state(row) == TaskState.RUNNING ? "≥ " : "")
                    + Unit.MILLIS.format(partitions.millis(row)));
    addMetric(table, tasks, "Read", partitions::bytes, Unit.BYTES);
    addMetric(table, tasks, "Rows", partitions::rows, Unit.ROWS);
    addMetric(table, tasks, "GC", row -> tasks.get(TaskField.GC_TIME, row), Unit.MILLIS);
    addMetric(
        table, tasks, "Fetch wait", row -> tasks.get(TaskField.FETCH_WAIT_TIME, row), Unit.MILLIS);
    addMetric(
        table, tasks, "Disk spill", row -> tasks.get(TaskField.DISK_SPILL_BYTES, row), Unit.BYTES);
    table.text("Executor", row -> tasks.place(row).executor());
    table.widen(table.text("Status", row -> status(tasks, row)), 14);
    return table.largestFirst(duration);
  }

  private static String status(Tasks tasks, int row) {
    long attempt = tasks.get(TaskField.ATTEMPT, row);
    return Words.capitalized(tasks.state(row).name().toLowerCase(Locale.ROOT))
        + (tasks.get(TaskField.SPECULATIVE, row) != 0
            ? " (speculative)"
            : attempt > 0 ? " (retry " + attempt + ")" : "")
        + tasks.error(row).map(error -> ": " + error).orElse("");
  }

  static RowTable executors(StageFigures figures) {
    List<ExecutorShare> shares = figures.executors.get();
    RowTable table = new RowTable("Executors", shares.size());
    table.text("Executor", row -> shares.get(row).place().executor());
    table.widen(table.text("Host", row -> shares.get(row).place().host()), 16);
    add(table, "Tasks", row -> shares.get(row).tasks(), Unit.ROWS);
    add(table, "Failed", row -> shares.get(row).failed(), Unit.ROWS);
    TableColumn<Integer, String> median =
        add(table, "Median task", row -> shares.get(row).medianMillis(), Unit.MILLIS);
    add(table, "Task time", row -> shares.get(row).millis(), Unit.MILLIS);
    add(table, "GC", row -> shares.get(row).gcMillis(), Unit.MILLIS);
    add(table, "Read", row -> shares.get(row).bytes(), Unit.BYTES);
    return table.largestFirst(median);
  }

  private static TableColumn<Integer, String> add(
      RowTable table, String title, IntToLongFunction value, Unit unit) {
    return table.number(title, value, row -> unit.format(value.applyAsLong(row)));
  }

  /** Blank, not zero, for a task that reported nothing. */
  private static void addMetric(
      RowTable table, Tasks tasks, String title, IntToLongFunction value, Unit unit) {
    table.number(
        title,
        value,
        row ->
            tasks.get(TaskField.HAS_METRICS, row) == 0 ? "" : unit.format(value.applyAsLong(row)));
  }
}
