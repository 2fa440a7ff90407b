package skewlab.export;

import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import skewlab.diagnosis.Partitions;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.run.TaskField;
import skewlab.run.Tasks;

/** A stage's task attempts, a row each. */
final class TaskTable {
  private TaskTable() {}

  static Sheet.Table of(StageDiagnosis stage) {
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
