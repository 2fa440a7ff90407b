package skewlab.fixes;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.Salt;
import skewlab.keys.Spread;
import skewlab.shuffle.AqeSettings;

/** Which fixes are on, and how each is set. A fix that is off keeps its settings. */
public record FixPlan(
    Set<Fix> fixes,
    AqeSettings aqe,
    int morePartitions,
    KeySelection dropped,
    KeySelection split,
    Salting salting) {
  public static final int MOST_SUGGESTED_KEYS = 20;

  /** No fix on, and each set to suit the profile's hot keys. */
  public static FixPlan suggested(KeyProfile profile, Job job, Field saltColumn) {
    List<KeyValue> hot =
        profile.hotKeys(job.partitions()).stream()
            .limit(MOST_SUGGESTED_KEYS)
            .map(KeyCount::value)
            .distinct()
            .toList();
    boolean hotNull = !job.operation().dropsNulls() && hot.stream().anyMatch(KeyValue::hasNull);
    // Splitting is for the keys that mean "missing", where there are such; salting is for the rest.
    List<KeyValue> split = hot.stream().filter(KeyValue::looksLikePlaceholder).toList();
    if (split.isEmpty() && !hotNull) {
      split = hot.stream().filter(key -> !key.hasNull()).toList();
    }
    return new FixPlan(
        Set.of(),
        AqeSettings.DEFAULTS,
        Math.min(Spread.MAX_PARTITIONS, job.partitions() * 5),
        KeySelection.NULLS,
        new KeySelection(hotNull, split),
        new Salting(new Salt(saltColumn, Salting.DEFAULT_COUNT), false, hot));
  }

  public boolean uses(Fix fix) {
    return fixes.contains(fix);
  }

  /** Whether AQE, and not the hash alone, decides what each task reads. */
  public boolean needsAqe() {
    return uses(Fix.AQE) || uses(Fix.REBALANCE);
  }

  public FixPlan using(Set<Fix> newFixes) {
    return new FixPlan(newFixes, aqe, morePartitions, dropped, split, salting);
  }

  public FixPlan with(Salting newSalting) {
    return new FixPlan(fixes, aqe, morePartitions, dropped, split, newSalting);
  }

  /** With the fix on, and off whatever cannot be on beside it. */
  public FixPlan turningOn(Fix fix) {
    return using(
        Stream.concat(
                Stream.of(fix),
                fixes.stream().filter(other -> !fix.replaces(other) && !other.replaces(fix)))
            .collect(Collectors.toSet()));
  }

  public FixPlan turningOff(Fix fix) {
    return using(fixes.stream().filter(other -> other != fix).collect(Collectors.toSet()));
  }

  public FixPlan withMorePartitions(int count) {
    return new FixPlan(fixes, aqe, count, dropped, split, salting);
  }

  public FixPlan dropping(KeySelection keys) {
    return new FixPlan(fixes, aqe, morePartitions, keys, split, salting);
  }

  public FixPlan splitting(KeySelection keys) {
    return new FixPlan(fixes, aqe, morePartitions, dropped, keys, salting);
  }

  public FixPlan with(AqeSettings newAqe) {
    return new FixPlan(fixes, newAqe, morePartitions, dropped, split, salting);
  }

  /**
   * The plan as it can be carried out: without fixes that cannot be used or are replaced, and
   * without salts for rows that never reach the shuffle.
   */
  public FixPlan appliedTo(Job job) {
    Set<Fix> usable =
        fixes.stream()
            .filter(fix -> Safety.of(fix, job, this).usable())
            .collect(Collectors.toSet());
    FixPlan kept =
        using(
            usable.stream()
                .filter(fix -> usable.stream().noneMatch(other -> other.replaces(fix)))
                .collect(Collectors.toSet()));
    KeySelection gone = kept.unshuffled(job);
    // Distinct counts add up only if each counted value has one salt.
    Field column =
        job.operation() == Operation.COUNT_DISTINCT ? job.measure() : salting.salt().column();
    return kept.with(
        salting.by(column).of(salting.keys().stream().filter(key -> !gone.contains(key)).toList()));
  }

  /** Whether the same fixes are on and set alike, however those that are off are set. */
  public boolean doesTheSameAs(FixPlan other) {
    return fixes.equals(other.fixes)
        && fixes.stream().allMatch(fix -> settingsOf(fix).equals(other.settingsOf(fix)));
  }

  private Object settingsOf(Fix fix) {
    return switch (fix) {
      case AQE, REBALANCE -> aqe;
      case PARTITIONS -> morePartitions;
      case BROADCAST -> fix;
      case DROP_NULLS -> dropped;
      case SPLIT_KEYS -> split;
      case SALT -> salting;
    };
  }

  public int partitions(Job job) {
    return uses(Fix.PARTITIONS) ? morePartitions : job.partitions();
  }

  /** The rows that Spark or a fix takes out before the shuffle. */
  public KeySelection unshuffled(Job job) {
    return (job.operation().dropsNulls() ? KeySelection.NULLS : KeySelection.NONE)
        .plus(uses(Fix.DROP_NULLS) ? dropped : KeySelection.NONE)
        .plus(uses(Fix.SPLIT_KEYS) ? split : KeySelection.NONE);
  }
}
