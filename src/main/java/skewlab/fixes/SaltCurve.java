package skewlab.fixes;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import skewlab.base.Certainty;
import skewlab.keys.KeyProfile;
import skewlab.keys.Residues;
import skewlab.keys.Salt;

/** The largest partition at each of the usual salt counts, with the plan's other rewrites on. */
public final class SaltCurve {
  /** The counts for which one scan of the hot keys is exact. */
  public static final List<Integer> COUNTS = Residues.divisors(Salt.USUAL_MODULUS, 600);

  private static final double NEAR_THE_BEST = 1.25;

  private final List<Integer> counts;
  private final long[] largest;
  private final double healthy;
  private final Certainty certainty;

  public SaltCurve(KeyProfile profile, Job job, FixPlan plan) {
    Set<Fix> fixes = EnumSet.of(Fix.SALT);
    plan.fixes().stream()
        .filter(fix -> fix != Fix.AQE && !fix.replaces(Fix.SALT))
        .forEach(fixes::add);
    FixPlan salted = plan.using(fixes).appliedTo(job);
    counts = countsFor(profile);
    largest =
        counts.stream()
            .mapToLong(
                count ->
                    Preview.balance(profile, job, salted.with(salted.salting().withCount(count)))
                        .largest())
            .toArray();
    healthy =
        Balance.HEALTHY_RATIO
            * (double)
                Preview.balance(profile, job, salted.with(salted.salting().withCount(1))).median();
    // Salting all keys takes a scan for each count.
    certainty =
        salted.salting().allKeys()
            ? Certainty.ESTIMATED
            : Preview.of(
                    profile, job, salted.with(salted.salting().withCount(Collections.max(counts))))
                .certainty();
  }

  public Certainty certainty() {
    return certainty;
  }

  /**
   * The usual counts, or those for which a pasted profile is exact, as it cannot be counted again.
   */
  public static List<Integer> countsFor(KeyProfile profile) {
    if (profile.origin() != KeyProfile.Origin.PROFILE || profile.saltCounts().isEmpty()) {
      return COUNTS;
    }
    return profile.saltCounts().stream()
        .map(each -> each.salt().count())
        .distinct()
        .flatMap(modulus -> Residues.divisors(modulus, Collections.max(COUNTS)).stream())
        .distinct()
        .sorted()
        .toList();
  }

  public List<Integer> counts() {
    return counts;
  }

  /** One value for each of {@link #counts}. */
  public long[] largest() {
    return largest.clone();
  }

  /** The count past which little is gained: the first that is healthy, or near the best. */
  public int enoughSalts() {
    long best = Arrays.stream(largest).min().orElseThrow();
    return counts.get(
        IntStream.range(0, largest.length)
            .filter(i -> largest[i] <= Math.max(healthy, best * NEAR_THE_BEST))
            .findFirst()
            .orElseThrow());
  }
}
