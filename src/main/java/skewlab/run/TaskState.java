package skewlab.run;

/** How a task attempt ended, if it has. */
public enum TaskState {
  RUNNING,
  SUCCEEDED,
  FAILED,
  KILLED
}
