package skewlab.shuffle;

import java.util.Arrays;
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
    int used = (int) Math.min(cores, taskMillis.length);
    // When a core is free and its number share one long, which orders them with no comparator.
    PriorityQueue<Long> free = new PriorityQueue<>(LongStream.range(0, used).boxed().toList());
    for (int task = 0; task < taskMillis.length; task++) {
      long first = free.remove();
      coreOfTask[task] = Math.floorMod(first, used);
      startMillis[task] = first / used;
      endMillis[task] = startMillis[task] + taskMillis[task];
      free.add(first + taskMillis[task] * used);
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
