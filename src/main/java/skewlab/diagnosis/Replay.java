package skewlab.diagnosis;

import java.util.Comparator;
import java.util.PriorityQueue;
import skewlab.run.Rows;
import skewlab.run.TaskField;

/**
 * Where and when a stage's tasks would run on some other number of cores, each as long as it was.
 */
public final class Replay {
  private record Core(int number, long freeAtMillis) {}

  private final int[] rows;
  private final int[] cores;
  private final long[] startMillis;

  /** Each task, in the order of launch, takes the first core to come free. */
  public Replay(Partitions partitions, int coreCount) {
    rows = inLaunchOrder(partitions);
    cores = new int[rows.length];
    startMillis = new long[rows.length];
    PriorityQueue<Core> busy = new PriorityQueue<>(Comparator.comparingLong(Core::freeAtMillis));
    for (int i = 0; i < rows.length; i++) {
      Core core = busy.size() < coreCount ? new Core(busy.size(), 0) : busy.remove();
      cores[i] = core.number();
      startMillis[i] = core.freeAtMillis();
      busy.add(new Core(core.number(), startMillis[i] + partitions.wallMillis(rows[i])));
    }
  }

  static int[] inLaunchOrder(Partitions partitions) {
    return Rows.sorted(
        partitions.all(), row -> partitions.stage().tasks().get(TaskField.LAUNCH_TIME, row));
  }

  public int[] rows() {
    return rows.clone();
  }

  /** For each of the {@link #rows}, counted from 0. */
  public int[] cores() {
    return cores.clone();
  }

  /** For each of the {@link #rows}, from the stage's start. */
  public long[] startMillis() {
    return startMillis.clone();
  }
}
