package skewlab.fixes;

import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import skewlab.base.Certainty;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;

/**
 * The files of a write with a folder per key: each task writes one for every key that it holds.
 *
 * @param exact false where some of the files could only be estimated
 */
public record WrittenFiles(long count, long largestRows, boolean exact) {
  public static WrittenFiles before(Preview preview) {
    return of(preview, preview.before(), preview.plan().using(Set.of()));
  }

  public static WrittenFiles after(Preview preview) {
    return of(preview, preview.after(), preview.plan());
  }

  private static WrittenFiles of(Preview preview, Balance balance, FixPlan plan) {
    KeyProfile profile = preview.profile();
    double scale = preview.job().size().rows() / (double) profile.totalRows();
    KeySelection gone = plan.unshuffled(preview.job());
    List<KeyCount> followed = balance.hotKeys().stream().map(KeyLoad::key).toList();
    List<KeyCount> others =
        profile.topKeys().stream()
            .filter(key -> !gone.contains(key.value()) && !followed.contains(key))
            .toList();
    long unlisted = Math.max(0, profile.distinctKeys() - profile.topKeys().size());
    double unlistedRows =
        (double) (profile.totalRows() - profile.topKeys().stream().mapToLong(KeyCount::rows).sum());

    int partitions = plan.partitions(preview.job());
    int salts = plan.uses(Fix.SALT) && plan.salting().allKeys() ? plan.salting().salt().count() : 1;
    // A key that shares a split partition is in each of its pieces.
    double extraPieces =
        plan.uses(Fix.REBALANCE)
            ? balance.hotKeys().stream().mapToInt(load -> load.partitionsReached() - 1).sum()
                / (double) partitions
            : 0;
    DoubleUnaryOperator filesOfKey =
        rows -> binsHit(binsHit(rows * scale, salts), partitions) + extraPieces;

    double count =
        others.stream().mapToDouble(key -> filesOfKey.applyAsDouble((double) key.rows())).sum();
    count += unlisted == 0 ? 0 : unlisted * filesOfKey.applyAsDouble(unlistedRows / unlisted);
    long largest = others.isEmpty() ? 0 : Math.round(others.get(0).rows() * scale / salts);
    for (KeyLoad load : balance.hotKeys()) {
      count += load.partitionsReached();
      largest = Math.max(largest, load.rowsIn(load.mainPartition()));
    }
    boolean guessed = (salts > 1 && others.size() + unlisted > 0) || (gone.nulls() && unlisted > 0);
    return new WrittenFiles(
        Math.round(count),
        Math.min(largest, balance.largest()),
        preview.certainty() == Certainty.EXACT && !guessed);
  }

  /** How many of the bins are expected to get one of the items, thrown at random. */
  private static double binsHit(double items, int bins) {
    return Math.max(1, bins * (1 - Math.pow(1 - 1.0 / bins, items)));
  }
}
