package skewlab.eventlog;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.run.RunBuilder;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;

/** A task's start or end, and the values from which it was made. */
record TaskEvent(TaskReport task, List<TaskValue> values) implements Event {
  /** Null if the event does not say which task it is about. */
  static @Nullable TaskEvent of(TaskReport task, List<TaskValue> values) {
    return task.stageId < 0 || task.get(TaskField.ID) < 0 ? null : new TaskEvent(task, values);
  }

  @Override
  public void applyTo(RunBuilder run) {
    run.task(task);
  }
}
