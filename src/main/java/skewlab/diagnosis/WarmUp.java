package skewlab.diagnosis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import skewlab.run.TaskField;

/**
 * The first tasks on each executor load classes, compile code and fetch broadcasts. They are slow
 * together, whatever their data, and so are judged against each other.
 */
final class WarmUp {
  private static final long MOST_FOR_STAGE_MILLIS = 30_000;
  private static final long MOST_FOR_ONE_EXECUTOR_MILLIS = 10_000;
  private static final long WITH_NO_PEER_MILLIS = 2000;

  private final Partitions partitions;
  private final Typical typical;
  private final Map<String, Long> firstFinish = new HashMap<>();
  private final Wave stageWave;
  private final Map<String, Wave> executorWaves = new HashMap<>();

  /**
   * First tasks of ordinary size.
   *
   * @param millis their median; of two, the faster speaks for both
   * @param slowerMillis what the slowest third of them took at least
   */
  private record Wave(Set<Integer> rows, long millis, long slowerMillis) {
    boolean hasPeerOf(int row) {
      return rows.size() > (rows.contains(row) ? 1 : 0);
    }
  }

  WarmUp(Partitions partitions, Typical typical) {
    this.partitions = partitions;
    this.typical = typical;
    for (int row : partitions.finished()) {
      firstFinish.merge(executor(row), partitions.endMillis(row), Math::min);
    }
    List<Integer> first =
        IntStream.of(partitions.finished())
            .filter(row -> isInFirstWave(row) && isOrdinary(row))
            .boxed()
            .toList();
    stageWave = wave(first);
    first.stream()
        .collect(Collectors.groupingBy(this::executor))
        .forEach((executor, rows) -> executorWaves.put(executor, wave(rows)));
  }

  /** Spark stamps a task's finish a moment after it launches the next, hence the margin. */
  boolean isInFirstWave(int row) {
    long launch = partitions.stage().tasks().get(TaskField.LAUNCH_TIME, row);
    return launch + 20 < firstFinish.getOrDefault(executor(row), Long.MAX_VALUE);
  }

  /** The time that an ordinary task would have taken in this one's place. */
  long ordinaryMillis(int row) {
    long median = typical.millis();
    if (!isInFirstWave(row)) {
      return median;
    }
    if (!stageWave.hasPeerOf(row)) {
      return median + WITH_NO_PEER_MILLIS;
    }
    long allowed = Math.min(stageWave.millis(), median + MOST_FOR_STAGE_MILLIS);
    Wave own = executorWaves.get(executor(row));
    if (own != null && own.hasPeerOf(row)) {
      allowed = Math.max(allowed, Math.min(own.millis(), median + MOST_FOR_ONE_EXECUTOR_MILLIS));
    }
    return Math.max(median, allowed);
  }

  /**
   * The same for a task that has no more data than others. Fast peers do not show that there was no
   * warm-up: they may have had nothing to do, or an executor that an earlier stage had warmed.
   */
  long excusedMillis(int row) {
    if (!isInFirstWave(row)) {
      return typical.millis();
    }
    long cold =
        stageWave.rows().size() <= 2
            ? typical.millis() + WITH_NO_PEER_MILLIS
            : Math.min(stageWave.slowerMillis(), typical.millis() + MOST_FOR_ONE_EXECUTOR_MILLIS);
    return Math.max(ordinaryMillis(row), cold);
  }

  private boolean isOrdinary(int row) {
    boolean big =
        Thresholds.isBig(partitions.bytes(row), typical.bytes())
            || Thresholds.isBig(partitions.rows(row), typical.rows());
    return !big
        || typical.mayBeColdRead(partitions, row)
        || (Thresholds.isTiny(partitions.load(row))
            && partitions.millis(row) < Thresholds.TINY_EXCESS_MILLIS);
  }

  private Wave wave(List<Integer> rows) {
    long[] millis = rows.stream().mapToLong(partitions::millis).sorted().toArray();
    int last = millis.length - 1;
    return last < 0
        ? new Wave(Set.of(), 0, 0)
        : new Wave(Set.copyOf(rows), millis[last / 2], millis[2 * last / 3]);
  }

  private String executor(int row) {
    return partitions.stage().tasks().place(row).executor();
  }
}
