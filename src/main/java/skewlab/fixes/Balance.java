package skewlab.fixes;

import java.util.Arrays;
import java.util.List;
import skewlab.base.Lazy;
import skewlab.shuffle.AdaptiveReads;

/** The rows that each task of a stage would get, and the hot keys among them. */
public final class Balance {
  /** Largest over median, up to which a stage is healthy. */
  static final int HEALTHY_RATIO = 3;

  /** What one bar stands for. */
  public enum Unit {
    PARTITION("partition"),
    /** A task that AQE made by splitting or merging partitions. */
    TASK("task"),
    /** Nothing is shuffled, so the rows stay in the tasks that read them. */
    INPUT_TASK("input task");

    private final String noun;

    Unit(String noun) {
      this.noun = noun;
    }

    public String noun() {
      return noun;
    }
  }

  private final Unit unit;
  private final long[] rows;
  private final List<KeyLoad> hotKeys;
  private final Lazy<Long> median = new Lazy<>(this::sortedMiddle);

  Balance(Unit unit, double[] rows, List<KeyLoad> hotKeys) {
    this.unit = unit;
    this.rows = rounded(rows);
    this.hotKeys = hotKeys;
  }

  static Balance even(Unit unit, double totalRows, int tasks) {
    double[] rows = new double[tasks];
    Arrays.fill(rows, totalRows / tasks);
    return new Balance(unit, rows, List.of());
  }

  public Unit unit() {
    return unit;
  }

  public long[] rows() {
    return rows.clone();
  }

  public List<KeyLoad> hotKeys() {
    return hotKeys;
  }

  /** The part of each task's rows that belongs to hot keys. */
  public long[] hotRows() {
    double[] sums = new double[rows.length];
    hotKeys.forEach(load -> load.addTo(sums, 1));
    long[] hot = rounded(sums);
    Arrays.setAll(hot, i -> Math.min(hot[i], rows[i]));
    return hot;
  }

  public long largest() {
    return Arrays.stream(rows).max().orElse(0);
  }

  public long total() {
    return Arrays.stream(rows).sum();
  }

  public long shuffledRows() {
    return unit == Unit.INPUT_TASK ? 0 : total();
  }

  /** As the Spark UI takes it. */
  public long median() {
    return median.get();
  }

  private long sortedMiddle() {
    long[] sorted = rows();
    Arrays.sort(sorted);
    return sorted[sorted.length / 2];
  }

  public double mean() {
    return total() / (double) rows.length;
  }

  /** Largest over median, or over the mean where most tasks are empty. */
  public double ratio() {
    return largest() / Math.max(1, typical());
  }

  public boolean isSkewed() {
    return ratio() > HEALTHY_RATIO;
  }

  /** The hot keys that by themselves make a task unhealthy, largest first. */
  public List<KeyLoad> towering() {
    double typical = typical();
    return hotKeys.stream()
        .filter(load -> load.rowsIn(load.mainPartition()) > (HEALTHY_RATIO - 1) * typical)
        .toList();
  }

  private double typical() {
    long median = median();
    return median > 0 ? (double) median : mean();
  }

  Balance readBy(List<AdaptiveReads.Read> reads) {
    if (reads.isEmpty()) {
      return this;
    }
    double[] perTask =
        reads.stream()
            .mapToDouble(read -> read.share() * Arrays.stream(rows, read.from(), read.to()).sum())
            .toArray();
    return new Balance(
        Unit.TASK, perTask, hotKeys.stream().map(load -> load.readBy(reads)).toList());
  }

  /** Carries each remainder on, so that an estimate's parts still add up to its total. */
  private static long[] rounded(double[] values) {
    long[] whole = new long[values.length];
    double carried = 0;
    for (int i = 0; i < values.length; i++) {
      whole[i] = Math.max(0, Math.round(values[i] + carried));
      carried += values[i] - whole[i];
    }
    return whole;
  }

  long rowsIn(int task) {
    return rows[task];
  }
}
