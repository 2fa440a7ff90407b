package skewlab.fixes;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.Residues;
import skewlab.keys.Salt;
import skewlab.keys.Spread;
import skewlab.shuffle.KeyHash;
import skewlab.shuffle.Murmur3;

/** Places a profile's rows in partitions as Spark's shuffle would, after a plan's rewrites. */
final class RowPlacement {
  private final KeyProfile profile;
  private final Job job;
  private final int partitions;
  private final KeySelection unshuffled;
  private final @Nullable Salting salting;
  private final List<KeyCount> hotKeys;
  private final double scale;

  /** The plan has been {@link FixPlan#appliedTo} the job. */
  RowPlacement(KeyProfile profile, Job job, FixPlan plan) {
    this.profile = profile;
    this.job = job;
    partitions = plan.partitions(job);
    unshuffled = plan.unshuffled(job);
    salting = plan.uses(Fix.SALT) ? plan.salting() : null;
    List<KeyCount> hot = profile.hotKeys(job.partitions());
    long leastHot = hot.isEmpty() ? Long.MAX_VALUE : hot.get(hot.size() - 1).rows();
    hotKeys =
        profile.topKeys().stream()
            .filter(
                key ->
                    key.rows() >= leastHot
                        || (salting != null && salting.keys().contains(key.value())))
            .toList();
    scale = job.size().rows() / (double) profile.totalRows();
  }

  /** The counts that the profile lacks for an exact answer. */
  List<Need> needs() {
    List<Need> needs = new ArrayList<>();
    if (profile.spread(saltOfTheRest(), partitions).isEmpty()) {
      needs.add(
          new Need.ForSpread(
              saltOfTheRest(), Residues.modulusFor(partitions, Spread.USUAL_MODULUS)));
    }
    if (salting != null && uncounted(salting).anyMatch(key -> salting.covers(key.value()))) {
      // The other hot keys come in the same scan, so that ticking one is instant.
      needs.add(
          new Need.ForSalts(
              uncounted(salting).toList(),
              salting
                  .salt()
                  .withCount(Residues.modulusFor(salting.salt().count(), Salt.USUAL_MODULUS))));
    }
    return needs;
  }

  double rowsReachingIt() {
    double listed =
        profile.topKeys().stream()
            .filter(key -> !unshuffled.contains(key.value()))
            .mapToLong(KeyCount::rows)
            .sum();
    return scale * (listed + unlistedRows());
  }

  Balance balance() {
    boolean combines = MapSide.rowLimit(job).isPresent();
    // A spread of salted keys can be taken apart only with those keys' own counts.
    boolean separable =
        salting == null
            || !salting.allKeys()
            || (!combines && uncounted(salting).findAny().isEmpty());
    Optional<Spread> spread =
        profile
            .spread(saltOfTheRest(), partitions)
            .filter(unused -> separable && !job.operation().nullsMatch());
    List<KeyCount> followed =
        spread.isPresent() && !combines ? affectedKeys().toList() : profile.topKeys();
    double[] rows = spread.isPresent() ? restOf(spread.get(), followed) : evenRest();
    double sentShare = scale * sentShareOfUnlisted();
    Arrays.setAll(rows, partition -> rows[partition] * sentShare);

    List<KeyLoad> hotLoads = new ArrayList<>();
    for (KeyCount key : followed) {
      if (!unshuffled.contains(key.value())) {
        Salt salt =
            salting != null && salting.covers(key.value()) ? salting.salt() : saltOfTheRest();
        KeyLoad load = place(key, salt).map(count -> MapSide.sent(count * scale, job));
        load.addTo(rows, 1);
        if (!combines && hotKeys.contains(key)) {
          hotLoads.add(load);
        }
      }
    }
    return new Balance(Balance.Unit.PARTITION, rows, hotLoads);
  }

  private Stream<KeyCount> affectedKeys() {
    return Stream.concat(
            hotKeys.stream(),
            profile.topKeys().stream().filter(key -> unshuffled.values().contains(key.value())))
        .distinct();
  }

  private Stream<KeyCount> uncounted(Salting salted) {
    return affectedKeys().filter(key -> profile.saltCounts(key.value(), salted.salt()).isEmpty());
  }

  private @Nullable Salt saltOfTheRest() {
    return salting == null ? null : salting.allKeys() ? salting.salt() : salting.salt().zero();
  }

  private double[] restOf(Spread spread, List<KeyCount> followed) {
    long[] complete = spread.complete().fold(partitions);
    long[] withNull = spread.withNull().fold(partitions);
    double[] rows = new double[partitions];
    Arrays.setAll(rows, i -> (double) (complete[i] + (unshuffled.nulls() ? 0 : withNull[i])));
    for (KeyCount key : followed) {
      if (!(unshuffled.nulls() && key.value().hasNull())) {
        place(key, spread.salt()).addTo(rows, -1);
      }
    }
    return rows;
  }

  private double[] evenRest() {
    double[] rows = new double[partitions];
    Arrays.fill(rows, unlistedRows() / (double) partitions);
    return rows;
  }

  private long unlistedRows() {
    long listed =
        profile.topKeys().stream()
            .filter(key -> !(unshuffled.nulls() && key.value().hasNull()))
            .mapToLong(KeyCount::rows)
            .sum();
    return Math.max(
        0, profile.totalRows() - listed - (unshuffled.nulls() ? profile.nullRows() : 0));
  }

  /** What map-side combining leaves of an average unlisted key, where their number is known. */
  private double sentShareOfUnlisted() {
    long unlistedKeys = profile.distinctKeys() - profile.topKeys().size();
    if (unlistedKeys <= 0 || unlistedRows() == 0) {
      return 1;
    }
    double rowsPerGroup =
        scale
            * unlistedRows()
            / unlistedKeys
            / requireNonNullElse(saltOfTheRest(), Salt.ZERO).count();
    return MapSide.sent(rowsPerGroup, job) / rowsPerGroup;
  }

  private KeyLoad place(KeyCount key, @Nullable Salt salt) {
    int hash = job.operation().nullsMatch() ? nullSafeHash(key) : key.hash();
    if (salt == null) {
      return new KeyLoad(
          key,
          new int[] {Murmur3.partitionOf(hash, partitions)},
          new double[] {(double) key.rows()});
    }
    // Salts collide, so each is hashed; dividing the rows by the salt count would flatter the fix.
    int[] places = new int[salt.count()];
    Arrays.setAll(places, value -> Murmur3.partitionOf(salt.hashAfter(hash, value), partitions));
    long[] counted =
        profile.saltCounts(key.value(), salt).map(counts -> counts.fold(salt.count())).orElse(null);
    double[] rows = new double[salt.count()];
    Arrays.setAll(
        rows,
        value -> counted == null ? key.rows() / (double) salt.count() : (double) counted[value]);
    return new KeyLoad(key, places, rows);
  }

  /** A join on {@code <=>} shuffles by coalesce(key, a default), then isnull(key). */
  private int nullSafeHash(KeyCount key) {
    if (!key.value().hasNull()) {
      return Murmur3.hashInt(0, key.hash());
    }
    String type = profile.columns().get(0).type();
    // Timestamps and the like, whose default is a long zero, are the rest.
    return KeyHash.hash(
        null,
        KeyHash.family(type) == KeyHash.Family.UNSUPPORTED ? "BIGINT" : type,
        true,
        key.hash());
  }
}
