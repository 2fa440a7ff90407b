package skewlab.run;

/** How a task attempt ended, if it has. */
public enum TaskState {
  RUNNING,
  SUCCEEDED,
  FAILED,
  KILLED;

  /** From a status in the Spark UI, where GET RESULT is a running task's last step. */
  public static TaskState shownAs(String status) {
    return switch (status) {
      case "SUCCESS" -> SUCCEEDED;
      case "FAILED" -> FAILED;
      case "KILLED" -> KILLED;
      default -> RUNNING;
    };
  }
}
