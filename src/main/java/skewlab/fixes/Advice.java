package skewlab.fixes;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import skewlab.keys.KeyProfile;

/** One fix on its own: whether it keeps the result, and what it would do for this job. */
public record Advice(Fix fix, Safety safety, String reason) {
  public static Advice on(Fix fix, KeyProfile profile, Job job, FixPlan plan) {
    Safety safety = Safety.of(fix, job, plan);
    String reason = safety.reason();
    if (safety.usable() && fix == Fix.AQE) {
      reason = AqeOutlook.of(profile, job, plan).explanation();
    } else if (fix == Fix.DROP_NULLS
        && profile.origin().isCounted()
        && profile.nullRows() == 0
        && plan.dropped().values().isEmpty()) {
      reason = "No key is null in this data. " + reason;
    }
    return new Advice(fix, safety, reason);
  }

  /**
   * Safe fixes first; among them those that halve the largest task most often, then the cheapest.
   */
  public static List<Advice> bestFirst(KeyProfile profile, Job job, FixPlan plan) {
    return Arrays.stream(Fix.values())
        .map(fix -> on(fix, profile, job, plan))
        .sorted(
            Comparator.<Advice, Safety.Status>comparing(advice -> advice.safety().status())
                .thenComparing(advice -> -advice.halvings(profile, job, plan)))
        .toList();
  }

  private long halvings(KeyProfile profile, Job job, FixPlan plan) {
    BroadcastFit fit = BroadcastFit.of(job);
    if (fix == Fix.BROADCAST
        && job.operation().hasOtherSide()
        && (fit == BroadcastFit.UNKNOWN || fit == BroadcastFit.RISKY)) {
      return 0;
    }
    Preview alone = Preview.of(profile, job, plan.using(Set.of(fix)));
    // Getting near an even share is all that a fix can do, so the cheapest that does comes first.
    double left = Math.max((double) alone.after().largest(), 3 * alone.before().mean());
    boolean removesTheShuffle = fix == Fix.BROADCAST && safety.usable();
    return Math.max(
        0,
        Math.getExponent(
            alone.before().largest()
                / Math.max(1, removesTheShuffle ? 3 * alone.before().mean() : left)));
  }
}
