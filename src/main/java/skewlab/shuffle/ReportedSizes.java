package skewlab.shuffle;

import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * The sizes that AQE sees, when every map task holds an equal part of each partition. Map tasks
 * round their blocks' sizes, and with many partitions report most of them as their average.
 */
public final class ReportedSizes {
  /** Above this, map tasks report only their large blocks one by one. */
  public static final int MOST_PARTITIONS_IN_FULL = 2000;

  /** The least size of such a large block. */
  public static final long ACCURATE_BLOCK_BYTES = 100L << 20;

  private static final double LOG_BASE = 1.1;

  private ReportedSizes() {}

  public static long[] of(long[] partitionBytes, int mapTasks) {
    long[] blocks =
        Arrays.stream(partitionBytes).map(bytes -> (bytes + mapTasks - 1) / mapTasks).toArray();
    LongPredicate averaged =
        block ->
            blocks.length > MOST_PARTITIONS_IN_FULL && block > 0 && block < ACCURATE_BLOCK_BYTES;
    long average = (long) Arrays.stream(blocks).filter(averaged).average().orElse(0);
    return Arrays.stream(blocks)
        .map(block -> (averaged.test(block) ? average : rounded(block)) * mapTasks)
        .toArray();
  }

  /** A block's size after its trip through one byte (MapStatus). */
  static long rounded(long bytes) {
    if (bytes <= 1) {
      return bytes;
    }
    return (long)
        Math.pow(LOG_BASE, Math.min(255, Math.ceil(Math.log((double) bytes) / Math.log(LOG_BASE))));
  }
}
