package skewlab.fixes;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import skewlab.base.Units;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.Salt;
import skewlab.shuffle.AqeSettings;

/**
 * The cheapest safe plan that is good enough, or the reason to leave the job alone.
 *
 * @param plan empty if no fix is worth its cost
 */
public record Recommendation(String title, String reason, Optional<FixPlan> plan) {
  /** A fix must take a third off the largest task, and a sixth off a calibrated stage time. */
  private static final double LEAST_SHRINK = 2.0 / 3;

  private static final double LEAST_SPEED_UP = 5.0 / 6;
  private static final double NEAR_THE_BEST = 1.25;
  private static final long MOST_TOTALS_TO_BROADCAST = 5_000_000;

  /** Starts from AQE's settings today, and salts only if there is a column to salt by. */
  public static Recommendation of(
      KeyProfile profile, Job job, AqeSettings aqe, @Nullable Field saltColumn) {
    FixPlan base =
        FixPlan.suggested(profile, job, requireNonNullElse(saltColumn, Salt.ZERO.column()))
            .with(aqe);
    Balance today = Preview.of(profile, job, base).before();
    if (!today.isSkewed() || today.towering().isEmpty()) {
      return leaveAlone("Nothing to fix", whyNothing(profile, job, today));
    }
    List<Preview> helpful =
        candidates(profile, job, base, saltColumn != null).stream()
            .map(plan -> Preview.of(profile, job, plan))
            .filter(each -> !each.plan().fixes().isEmpty() && each.changeOfResult().isEmpty())
            .filter(
                each ->
                    removesTheShuffle(each)
                        || each.after().largest() <= LEAST_SHRINK * today.largest())
            .toList();
    if (helpful.isEmpty()) {
      return leaveAlone("Do not salt", whyNoFix(job, base, saltColumn));
    }
    // Rows that are split off are still joined somewhere, so that fix sets no standard for the
    // others.
    long best =
        helpful.stream()
            .filter(each -> helpful.size() == 1 || !each.plan().uses(Fix.SPLIT_KEYS))
            .mapToLong(each -> each.after().largest())
            .min()
            .orElseThrow();
    List<Preview> enough =
        helpful.stream()
            .filter(
                each ->
                    removesTheShuffle(each)
                        || each.after().largest()
                            <= Math.max(NEAR_THE_BEST * best, Balance.HEALTHY_RATIO * today.mean())
                        || aqeSuffices(each))
            .toList();
    return enough.stream()
        .filter(Recommendation::savesTime)
        .findFirst()
        .map(
            chosen ->
                new Recommendation(
                    PreviewText.fixes(chosen), whyThis(chosen, aqe), Optional.of(chosen.plan())))
        .orElseGet(
            () ->
                leaveAlone(
                    "Do not salt",
                    "On "
                        + Units.counted(job.environment().cores(), "core")
                        + " the other tasks take about as long as the hot one, so better balance"
                        + " would save little time. More cores would change that."));
  }

  /** Cheapest first: settings, a hint, a rewrite, and a rewrite that reads the input twice. */
  private static List<FixPlan> candidates(
      KeyProfile profile, Job job, FixPlan base, boolean canSalt) {
    List<FixPlan> plans = new ArrayList<>();
    if (Safety.of(Fix.AQE, job, base).usable()) {
      AqeOutlook outlook = AqeOutlook.of(profile, job, base);
      if (outlook.fires()) {
        plans.add(base.turningOn(Fix.AQE));
      }
      outlook.remedy().ifPresent(settings -> plans.add(base.with(settings).turningOn(Fix.AQE)));
    }
    plans.add(base.turningOn(Fix.PARTITIONS));
    if (broadcastFits(profile, job)) {
      plans.add(base.turningOn(Fix.BROADCAST));
    }
    plans.add(base.turningOn(Fix.REBALANCE));
    // A salted collect_list balances its first step only, and its second is as skewed as ever.
    if (canSalt
        && job.operation() != Operation.COLLECT_LIST
        && Safety.of(Fix.SALT, job, base).usable()) {
      plans.add(
          base.with(base.salting().withCount(new SaltCurve(profile, job, base).enoughSalts()))
              .turningOn(Fix.SALT));
    }
    List<KeyValue> hot = base.salting().keys();
    plans.add(
        base.splitting(
                new KeySelection(
                    hot.stream().anyMatch(KeyValue::hasNull),
                    hot.stream().filter(key -> !key.hasNull()).toList()))
            .turningOn(Fix.SPLIT_KEYS));
    return plans;
  }

  private static boolean broadcastFits(KeyProfile profile, Job job) {
    if (job.operation() == Operation.WINDOW_TOTAL) {
      return profile.distinctKeys() <= MOST_TOTALS_TO_BROADCAST;
    }
    BroadcastFit fit = BroadcastFit.of(job);
    return fit == BroadcastFit.UNDER_THRESHOLD || fit == BroadcastFit.BY_HINT;
  }

  private static boolean removesTheShuffle(Preview preview) {
    return preview.plan().uses(Fix.BROADCAST);
  }

  /** AQE merges small partitions too, so its tasks are even at a size above a partition's. */
  private static boolean aqeSuffices(Preview preview) {
    return preview.after().unit() == Balance.Unit.TASK && !preview.after().isSkewed();
  }

  private static boolean savesTime(Preview preview) {
    return StageTime.of(preview)
        .map(time -> time.afterMillis() <= LEAST_SPEED_UP * time.beforeMillis())
        .orElse(true);
  }

  private static String whyNothing(KeyProfile profile, Job job, Balance today) {
    if (profile.hotKeys(job.partitions()).isEmpty()) {
      return "No key is large enough to hold up its task.";
    }
    if (today.unit() == Balance.Unit.INPUT_TASK) {
      return "Spark runs this by broadcast, so no key is shuffled.";
    }
    if (job.operation() == Operation.COUNT_DISTINCT) {
      return "Spark shuffles by key and counted value together, which spreads a hot key already.";
    }
    if (MapSide.rowLimit(job).isPresent()) {
      return "Each map task sends only a few rows of a key, however hot. A salt would add a shuffle"
          + " for nothing.";
    }
    return job.operation().dropsNulls() && profile.nullRows() > 0
        ? "Spark filters the null keys before this join, and what is left is even."
        : "The hot keys leave no task over " + Balance.HEALTHY_RATIO + "× an ordinary one.";
  }

  private static String whyNoFix(Job job, FixPlan base, @Nullable Field saltColumn) {
    Safety salt = Safety.of(Fix.SALT, job, base);
    if (!salt.usable() || job.operation() == Operation.COLLECT_LIST) {
      return salt.reason();
    }
    return saltColumn == null
        ? Salting.NO_COLUMN
        : "Salting by "
            + saltColumn.name()
            + " takes too little off the largest task. A column that varies more within the hot"
            + " keys might.";
  }

  private static String whyThis(Preview chosen, AqeSettings today) {
    FixPlan plan = chosen.plan();
    if (plan.uses(Fix.AQE)) {
      return "It is only a setting, and the code stays as it is."
          + (plan.aqe().equals(today)
              ? ""
              : " At this size it needs " + AqeOutlook.changes(today, plan.aqe()) + ".");
    }
    if (plan.uses(Fix.PARTITIONS)) {
      return "It is only a setting, and it parts hot keys that share a partition.";
    }
    if (plan.uses(Fix.BROADCAST)) {
      return "No key is shuffled at all, for the memory of a broadcast.";
    }
    if (plan.uses(Fix.REBALANCE)) {
      return "It is only a hint, and it adds files to the large keys alone.";
    }
    return "No setting or hint does enough, and "
        + (plan.uses(Fix.SALT) ? "more salts would gain little." : "this keeps every row.");
  }

  private static Recommendation leaveAlone(String title, String reason) {
    return new Recommendation(title, reason, Optional.empty());
  }
}
