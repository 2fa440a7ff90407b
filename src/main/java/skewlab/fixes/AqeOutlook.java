package skewlab.fixes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import skewlab.base.Units;
import skewlab.keys.KeyProfile;
import skewlab.shuffle.AdaptiveReads;
import skewlab.shuffle.AqeSettings;
import skewlab.shuffle.ReportedSizes;

/**
 * Whether AQE would split a join's hot partition and, if not, why.
 *
 * @param remedy settings under which it would, if there are any
 */
public record AqeOutlook(boolean fires, String explanation, Optional<AqeSettings> remedy) {
  private static final int SMALLEST_SETTING_BYTES = 1024;
  private static final int WANTED_PIECES = 16;

  /** For the shuffle that the plan's other fixes leave. */
  public static AqeOutlook of(KeyProfile profile, Job job, FixPlan plan) {
    Set<Fix> others =
        plan.fixes().stream().filter(fix -> !fix.replaces(Fix.AQE)).collect(Collectors.toSet());
    Balance shuffle = new RowPlacement(profile, job, plan.using(others).appliedTo(job)).balance();
    AqeSettings settings = plan.aqe();
    List<AdaptiveReads.Read> reads = reads(shuffle, job, settings);
    List<AdaptiveReads.Read> pieces = reads.stream().filter(AdaptiveReads.Read::piece).toList();
    if (!pieces.isEmpty()) {
      long split = pieces.stream().mapToInt(AdaptiveReads.Read::from).distinct().count();
      return new AqeOutlook(
          true,
          "Would fire, and split "
              + Units.counted(split, "partition")
              + " into "
              + pieces.size()
              + " tasks.",
          Optional.empty());
    }
    long[] sizes = reportedSizes(shuffle, job);
    long largest = Arrays.stream(sizes).max().orElse(0);
    long median = AqeSettings.median(sizes);
    if (!shuffle.isSkewed()) {
      return never(
          (others.stream().anyMatch(fix -> fix != Fix.AQE) ? "after the other fixes, " : "")
              + "no partition is far above the median.");
    }
    if (job.environment().aqeObstacle().isPresent()) {
      return never(job.environment().aqeObstacle().get());
    }
    if (sizes.length > ReportedSizes.MOST_PARTITIONS_IN_FULL && largest <= median * 2) {
      return never(
          "over 2,000 partitions, map tasks hide the sizes of blocks under 100 MiB. Use 2,000 or"
              + " fewer, or set spark.shuffle.accurateBlockSkewedFactor to 5.");
    }
    if (shuffle.towering().stream()
        .limit(1)
        .anyMatch(load -> load.key().mapTasksOf(job.size().mapTasks()) == 1)) {
      return never(
          "one map task writes all of the hot key, and its block cannot be split. Repartition the"
              + " input first.");
    }
    AqeSettings remedy = remedy(settings, largest, median, job);
    boolean works = reads(shuffle, job, remedy).stream().anyMatch(AdaptiveReads.Read::piece);
    return new AqeOutlook(
        false,
        "Would not fire"
            + (others.stream().anyMatch(fix -> fix != Fix.AQE) ? " after the other fixes: " : ": ")
            + obstacle(settings, largest, median, job),
        works ? Optional.of(remedy) : Optional.empty());
  }

  /** The settings that differ, as a phrase. */
  public static String changes(AqeSettings from, AqeSettings to) {
    List<String> changes = new ArrayList<>();
    if (from.thresholdBytes() != to.thresholdBytes()) {
      changes.add("a threshold of " + Units.bytes((double) to.thresholdBytes()));
    }
    if (from.skewedPartitionFactor() != to.skewedPartitionFactor()) {
      changes.add("a factor of " + Units.plain(to.skewedPartitionFactor()));
    }
    if (from.advisoryBytes() != to.advisoryBytes()) {
      changes.add("an advisory size of " + Units.bytes((double) to.advisoryBytes()));
    }
    if (from.force() != to.force()) {
      changes.add("forceOptimizeSkewedJoin");
    }
    return String.join(" and ", changes);
  }

  static List<AdaptiveReads.Read> reads(Balance shuffle, Job job, AqeSettings settings) {
    long[] sizes = reportedSizes(shuffle, job);
    long otherBytes = job.other().bytes() / sizes.length;
    int cores = job.environment().cores();
    IntFunction<long[]> blocks =
        partition -> blocks(shuffle, partition, sizes[partition], job.size().mapTasks());
    if (job.operation() == Operation.WRITE) {
      return AdaptiveReads.ofRebalance(sizes, blocks, cores, settings.advisoryBytes());
    }
    return job.environment().aqeObstacle().isPresent()
            || (job.environment().keyUsedAgain() && !settings.force())
        ? AdaptiveReads.ofCoalescing(sizes, otherBytes, cores, settings.advisoryBytes())
        : AdaptiveReads.ofJoin(sizes, otherBytes, blocks, cores, settings);
  }

  /**
   * Sorted or partitioned data has a key in a few map tasks only. They are taken to be the first.
   */
  private static long[] blocks(Balance shuffle, int partition, long bytes, int mapTasks) {
    double bytesPerRow = bytes / (double) Math.max(1, shuffle.rowsIn(partition));
    double[] blocks = new double[mapTasks];
    double rest = (double) bytes;
    for (KeyLoad load : shuffle.hotKeys()) {
      double own = load.rowsIn(partition) * bytesPerRow;
      int holders = load.key().mapTasksOf(mapTasks);
      for (int task = 0; own > 0 && task < holders; task++) {
        blocks[task] += own / holders;
      }
      rest -= own;
    }
    double even = Math.max(0, rest) / mapTasks;
    return Arrays.stream(blocks).mapToLong(block -> Math.round(block + even)).toArray();
  }

  private static long[] reportedSizes(Balance shuffle, Job job) {
    return ReportedSizes.of(
        Arrays.stream(shuffle.rows()).map(rows -> Math.round(rows * job.bytesPerRow())).toArray(),
        job.size().mapTasks());
  }

  private static String obstacle(AqeSettings settings, long largest, long median, Job job) {
    String size = Units.bytes((double) largest);
    if (largest <= settings.thresholdBytes()) {
      return size
          + " is under the "
          + Units.bytes((double) settings.thresholdBytes())
          + " threshold.";
    }
    if (largest <= settings.skewedPartitionFactor() * median) {
      return size + " is under " + Units.times(settings.skewedPartitionFactor()) + " the median.";
    }
    if (job.environment().keyUsedAgain() && !settings.force()) {
      return "the next step needs the key's partitioning, and splitting would cost another"
          + " shuffle.";
    }
    return size
        + " makes only one piece at an advisory size of "
        + Units.bytes((double) settings.advisoryBytes())
        + ".";
  }

  private static AqeSettings remedy(AqeSettings settings, long largest, long median, Job job) {
    long advisory =
        Math.min(settings.advisoryBytes(), roundedDown(Math.max(median, largest / WANTED_PIECES)));
    return new AqeSettings(
        largest > settings.skewedPartitionFactor() * median ? settings.skewedPartitionFactor() : 2,
        largest > settings.thresholdBytes()
            ? settings.thresholdBytes()
            : roundedDown(Math.min(largest / 2, 2 * advisory)),
        advisory,
        settings.force() || job.environment().keyUsedAgain());
  }

  private static long roundedDown(long bytes) {
    return Math.max(SMALLEST_SETTING_BYTES, Long.highestOneBit(bytes));
  }

  private static AqeOutlook never(String reason) {
    return new AqeOutlook(false, "Would not fire: " + reason, Optional.empty());
  }
}
