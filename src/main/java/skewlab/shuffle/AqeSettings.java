package skewlab.shuffle;

import java.util.Arrays;

/**
 * The settings that decide whether adaptive query execution splits a skewed join partition.
 *
 * @param force {@code forceOptimizeSkewedJoin}: split even if that costs another shuffle
 */
public record AqeSettings(
    double skewedPartitionFactor, long thresholdBytes, long advisoryBytes, boolean force) {
  public static final String ENABLED = "spark.sql.adaptive.enabled";
  public static final String SKEW_JOIN_ENABLED = "spark.sql.adaptive.skewJoin.enabled";
  public static final String FACTOR = "spark.sql.adaptive.skewJoin.skewedPartitionFactor";
  public static final String THRESHOLD =
      "spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes";
  public static final String ADVISORY = "spark.sql.adaptive.advisoryPartitionSizeInBytes";
  public static final String FORCE = "spark.sql.adaptive.forceOptimizeSkewedJoin";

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

  /** For a model of the data at this share of its size, on which AQE should act alike. */
  public AqeSettings scaledBy(double share) {
    return withThreshold(Math.max(1, Math.round(thresholdBytes * share)))
        .withAdvisory(Math.max(1, Math.round(advisoryBytes * share)));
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
