package skewlab.diagnosis;

import skewlab.run.Rows;
import skewlab.run.TaskField;
import skewlab.shuffle.Schedule;

/** A stage's tasks on some other number of cores, each as long as it was. */
public final class Replay {
  private Replay() {}

  /** Takes the tasks as {@link #inLaunchOrder} gives them. */
  public static Schedule of(Partitions partitions, int[] order, int cores) {
    return new Schedule(Rows.values(order, partitions::wallMillis), cores);
  }

  public static int[] inLaunchOrder(Partitions partitions) {
    return Rows.sorted(
        partitions.all(), row -> partitions.stage().tasks().get(TaskField.LAUNCH_TIME, row));
  }
}
