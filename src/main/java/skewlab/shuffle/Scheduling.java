package skewlab.shuffle;

import java.util.PriorityQueue;

/** How Spark runs a stage's tasks on its cores. */
public final class Scheduling {
  private Scheduling() {}

  /** Each task, in order, takes the first core to come free. */
  public static long stageTime(long[] taskTimes, long cores) {
    PriorityQueue<Long> busyUntil = new PriorityQueue<>();
    long end = 0;
    for (long task : taskTimes) {
      long finish = task + (busyUntil.size() < cores ? 0 : busyUntil.remove());
      busyUntil.add(finish);
      end = Math.max(end, finish);
    }
    return end;
  }
}
