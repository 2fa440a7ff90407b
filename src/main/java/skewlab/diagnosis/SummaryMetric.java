package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import skewlab.base.Units;
import skewlab.run.Quantiles;
import skewlab.run.TaskField;
import skewlab.run.Tasks;

/** A row of the Spark UI's summary metrics, computed as the UI does. */
public record SummaryMetric(String name, Unit unit, Quantiles quantiles) {
  public enum Unit {
    MILLIS,
    BYTES,
    ROWS;

    /** At least as many digits as the UI shows, so that the two can be compared. */
    public String format(long value) {
      if (this != BYTES || value < 1024) {
        return Units.whole(value) + (this == MILLIS ? " ms" : this == BYTES ? " B" : "");
      }
      int power = (63 - Long.numberOfLeadingZeros(value)) / 10;
      return String.format(
          Locale.US, "%,.1f %siB", value / Math.pow(1024, power), "KMGTPE".charAt(power - 1));
    }
  }

  private record Row(String name, Unit unit, TaskField field) {}

  private static final List<Row> ROWS =
      List.of(
          new Row("Duration", Unit.MILLIS, TaskField.RUN_TIME),
          new Row("GC time", Unit.MILLIS, TaskField.GC_TIME),
          new Row("Input size", Unit.BYTES, TaskField.INPUT_BYTES),
          new Row("Input records", Unit.ROWS, TaskField.INPUT_ROWS),
          new Row("Shuffle read size", Unit.BYTES, TaskField.SHUFFLE_READ_BYTES),
          new Row("Shuffle read records", Unit.ROWS, TaskField.SHUFFLE_READ_ROWS),
          new Row("Shuffle write size", Unit.BYTES, TaskField.SHUFFLE_WRITE_BYTES),
          new Row("Shuffle write records", Unit.ROWS, TaskField.SHUFFLE_WRITE_ROWS),
          new Row("Output size", Unit.BYTES, TaskField.OUTPUT_BYTES),
          new Row("Output records", Unit.ROWS, TaskField.OUTPUT_ROWS),
          new Row("Spill (memory)", Unit.BYTES, TaskField.MEMORY_SPILL_BYTES),
          new Row("Spill (disk)", Unit.BYTES, TaskField.DISK_SPILL_BYTES),
          new Row("Shuffle fetch wait", Unit.MILLIS, TaskField.FETCH_WAIT_TIME),
          new Row("Shuffle remote reads", Unit.BYTES, TaskField.SHUFFLE_REMOTE_BYTES),
          new Row("Peak execution memory", Unit.BYTES, TaskField.PEAK_MEMORY_BYTES),
          new Row("Task deserialization", Unit.MILLIS, TaskField.DESERIALIZE_TIME));

  /** The duration, and the other metrics that are not all zero; none if no task succeeded. */
  public static List<SummaryMetric> of(Tasks tasks) {
    int[] measured = tasks.rows(tasks::isMeasured);
    List<SummaryMetric> metrics = new ArrayList<>();
    if (measured.length == 0) {
      return metrics;
    }
    for (Row row : ROWS) {
      Quantiles quantiles = Quantiles.of(measured, task -> tasks.get(row.field(), task));
      if (quantiles.max() > 0 || metrics.isEmpty()) {
        metrics.add(new SummaryMetric(row.name(), row.unit(), quantiles));
      }
    }
    // For this row alone, Spark ranks failed and killed tasks too, but counts only the successes.
    int[] ranked = tasks.rows(task -> tasks.get(TaskField.HAS_METRICS, task) != 0);
    metrics.add(
        new SummaryMetric(
            "Scheduler delay",
            Unit.MILLIS,
            Quantiles.ofLeast(measured.length, ranked, task -> schedulerDelay(tasks, task))));
    return metrics;
  }

  private static long schedulerDelay(Tasks tasks, int row) {
    long fetchStart = tasks.get(TaskField.GETTING_RESULT_SINCE, row);
    long end = fetchStart > 0 ? fetchStart : tasks.get(TaskField.FINISH_TIME, row);
    return Math.max(
        0,
        end
            - tasks.get(TaskField.LAUNCH_TIME, row)
            - tasks.get(TaskField.RUN_TIME, row)
            - tasks.get(TaskField.DESERIALIZE_TIME, row)
            - tasks.get(TaskField.RESULT_SERIALIZE_TIME, row));
  }
}
