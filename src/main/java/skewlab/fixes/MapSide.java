package skewlab.fixes;

import java.util.OptionalInt;

/** What a map task does to a key's rows before it shuffles them. */
final class MapSide {
  /** Spark prunes only up to spark.sql.optimizer.windowGroupLimitThreshold. */
  private static final int LARGEST_PRUNED_K = 1000;

  private MapSide() {}

  /** The most rows of one key that a map task sends, if there is such a limit. */
  static OptionalInt rowLimit(Job job) {
    if (job.operation() == Operation.AGGREGATE) {
      return OptionalInt.of(1);
    }
    boolean pruned =
        job.operation() == Operation.TOP_K
            && job.environment().prunesTopK()
            && job.topK() <= LARGEST_PRUNED_K;
    return pruned ? OptionalInt.of(job.topK()) : OptionalInt.empty();
  }

  /** The rows of one key that are expected to be sent, if they fall on map tasks at random. */
  static double sent(double rows, Job job) {
    OptionalInt limit = rowLimit(job);
    if (limit.isEmpty() || rows <= limit.getAsInt()) {
      return rows;
    }
    int tasks = job.size().mapTasks();
    int most = limit.getAsInt();
    if (tasks == 1) {
      return most;
    }
    // A task's rows are binomial. Sum how far it falls short of the limit, in logs against
    // underflow.
    double logChance = rows * Math.log1p(-1.0 / tasks);
    double shortfall = 0;
    for (int held = 0; held < most; held++) {
      shortfall += (most - held) * Math.exp(logChance);
      logChance += Math.log((rows - held) / (held + 1) / (tasks - 1));
    }
    return tasks * (most - shortfall);
  }
}
