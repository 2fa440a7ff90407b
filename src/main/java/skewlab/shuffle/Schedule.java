package skewlab.shuffle;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Where and when each task runs, if each in turn takes the first core to come free, as in Spark.
 */
public final class Schedule {
  private final long[] startMillis;
  private final long[] endMillis;
  private final int[] coreOfTask;
  private final long cores;

  public Schedule(long[] taskMillis, long cores) {
    this.cores = cores;
    startMillis = new long[taskMillis.length];
    endMillis = new long[taskMillis.length];
    coreOfTask = new int[taskMillis.length];
    long[] freeAt = new long[(int) Math.min(cores, taskMillis.length)];
    PriorityQueue<Integer> byFreeTime =
        new PriorityQueue<>(
            Comparator.<Integer>comparingLong(core -> freeAt[core]).thenComparingInt(core -> core));
    IntStream.range(0, freeAt.length).forEach(byFreeTime::add);
    for (int task = 0; task < taskMillis.length; task++) {
      int core = byFreeTime.remove();
      coreOfTask[task] = core;
      startMillis[task] = freeAt[core];
      freeAt[core] += taskMillis[task];
      endMillis[task] = freeAt[core];
      byFreeTime.add(core);
    }
  }

  public long[] startMillis() {
    return startMillis.clone();
  }

  public long[] endMillis() {
    return endMillis.clone();
  }

  public int[] coreOfTask() {
    return coreOfTask.clone();
  }

  public long cores() {
    return cores;
  }

  public long stageMillis() {
    return Arrays.stream(endMillis).max().orElse(0);
  }

  public long longestMillis() {
    return taskMillis().max().orElse(0);
  }

  /** When only one task is left. */
  public long allButOneMillis() {
    return Arrays.stream(endMillis)
        .sorted()
        .skip(Math.max(0, endMillis.length - 2))
        .findFirst()
        .orElse(0);
  }

  /** The share of the cores' time in which they have no task. */
  public double idleShare() {
    return 1 - taskMillis().sum() / ((double) cores * stageMillis());
  }

  private LongStream taskMillis() {
    return IntStream.range(0, endMillis.length)
        .mapToLong(task -> endMillis[task] - startMillis[task]);
  }
}
