package skewlab.shuffle;

import java.util.Arrays;

/**
 * The settings that decide whether adaptive query execution splits a skewed join partition.
 *
 * @param force {@code forceOptimizeSkewedJoin}: split even if that costs another shuffle
 */
public record AqeSettings(
    double skewedPartitionFactor, long thresholdBytes, long advisoryBytes, boolean force) {
  public static final AqeSettings DEFAULTS = new AqeSettings(5, 256L << 20, 64L << 20, false);

  public AqeSettings withFactor(double factor) {
    return new AqeSettings(factor, thresholdBytes, advisoryBytes, force);
  }

  public AqeSettings withThreshold(long bytes) {
    return new AqeSettings(skewedPartitionFactor, bytes, advisoryBytes, force);
  }

  public AqeSettings withAdvisory(long bytes) {
    return new AqeSettings(skewedPartitionFactor, thresholdBytes, bytes, force);
  }

  public AqeSettings withForce(boolean forced) {
    return new AqeSettings(skewedPartitionFactor, thresholdBytes, advisoryBytes, forced);
  }

  /** The size that a partition must exceed to count as skewed, given its side's partitions. */
  public long skewedAbove(long[] partitionBytes) {
    return Math.max(thresholdBytes, (long) (skewedPartitionFactor * median(partitionBytes)));
  }

  /** AQE's own median, which differs from the UI's: it averages the middle two, and is never 0. */
  public static long median(long[] partitionBytes) {
    long[] sorted = partitionBytes.clone();
    Arrays.sort(sorted);
    int middle = sorted.length / 2;
    return Math.max(
        1, sorted.length % 2 == 0 ? (sorted[middle - 1] + sorted[middle]) / 2 : sorted[middle]);
  }
}
