package skewlab.fixes;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import skewlab.keys.KeyCount;
import skewlab.shuffle.AdaptiveReads;

/** Where one key's rows go: an entry for each salt, several of which may share a partition. */
public final class KeyLoad {
  private final KeyCount key;
  private final int[] partitions;
  private final double[] rows;

  KeyLoad(KeyCount key, int[] partitions, double[] rows) {
    this.key = key;
    this.partitions = partitions;
    this.rows = rows;
  }

  public KeyCount key() {
    return key;
  }

  /** The salts that have rows. */
  public int saltsUsed() {
    return (int) Arrays.stream(rows).filter(count -> count > 0).count();
  }

  public int partitionsReached() {
    return byPartition().size();
  }

  public long rowsIn(int partition) {
    return Math.round(byPartition().getOrDefault(partition, 0.0));
  }

  /** The partition that has the most of this key. */
  public int mainPartition() {
    return Collections.max(byPartition().entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  void addTo(double[] totals, int sign) {
    for (int i = 0; i < rows.length; i++) {
      totals[partitions[i]] += sign * rows[i];
    }
  }

  KeyLoad map(DoubleUnaryOperator change) {
    return new KeyLoad(key, partitions, Arrays.stream(rows).map(change).toArray());
  }

  /** The same rows in the tasks that AQE makes of their partitions. */
  KeyLoad readBy(List<AdaptiveReads.Read> reads) {
    NavigableMap<Integer, Double> before = byPartition();
    double[] perTask =
        reads.stream()
            .mapToDouble(
                read ->
                    read.share()
                        * before.subMap(read.from(), read.to()).values().stream()
                            .mapToDouble(count -> count)
                            .sum())
            .toArray();
    return new KeyLoad(key, IntStream.range(0, perTask.length).toArray(), perTask);
  }

  private NavigableMap<Integer, Double> byPartition() {
    NavigableMap<Integer, Double> sums = new TreeMap<>();
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] > 0) {
        sums.merge(partitions[i], rows[i], Double::sum);
      }
    }
    return sums;
  }
}
