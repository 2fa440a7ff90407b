package skewlab.diagnosis;

import static java.util.stream.Collectors.joining;
import static skewlab.shuffle.AqeSettings.ADVISORY;
import static skewlab.shuffle.AqeSettings.ENABLED;
import static skewlab.shuffle.AqeSettings.FACTOR;
import static skewlab.shuffle.AqeSettings.FORCE;
import static skewlab.shuffle.AqeSettings.SKEW_JOIN_ENABLED;
import static skewlab.shuffle.AqeSettings.THRESHOLD;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import skewlab.base.Units;
import skewlab.diagnosis.AqeReason.Kind;
import skewlab.run.Origin;
import skewlab.run.PlanNode;
import skewlab.run.Query;
import skewlab.run.Settings;
import skewlab.shuffle.AdaptiveReads;
import skewlab.shuffle.AqeSettings;
import skewlab.shuffle.JoinType;
import skewlab.shuffle.ReportedSizes;

/** Goes through the conditions of Spark's OptimizeSkewedJoin with one stage's plan and sizes. */
final class AqeReview {
  private final Facts facts;
  private final Settings settings;
  private final AqeSettings aqe;
  private final List<AqeReason> reasons = new ArrayList<>();

  private AqeReview(Facts facts) {
    this.facts = facts;
    settings = facts.stage.settings();
    aqe = settingsOf(settings);
  }

  static AqeSettings settingsOf(Settings settings) {
    AqeSettings defaults = AqeSettings.DEFAULTS;
    long oldAdvisory =
        settings.bytes(
            "spark.sql.adaptive.shuffle.targetPostShuffleInputSize", defaults.advisoryBytes());
    return new AqeSettings(
        settings.number(FACTOR, defaults.skewedPartitionFactor()),
        settings.bytes(THRESHOLD, defaults.thresholdBytes()),
        settings.bytes(ADVISORY, oldAdvisory),
        settings.flag(FORCE, defaults.force()));
  }

  /** Above this many partitions, map tasks report average sizes. */
  static long mostAccuratePartitions(Settings settings) {
    return (long)
        settings.number(
            "spark.shuffle.minNumPartitionsToHighlyCompress",
            ReportedSizes.MOST_PARTITIONS_IN_FULL);
  }

  /** The plan settles it where there is one: vendors have their own defaults. */
  static boolean isOn(Facts facts) {
    List<PlanNode> nodes = facts.plan.nodes();
    for (PlanNode node = nodes.isEmpty() ? null : nodes.get(0);
        node != null;
        node = node.parent()) {
      if (node.name().equals("AdaptiveSparkPlan")) {
        return true;
      }
    }
    return nodes.isEmpty()
        ? isSetOn(facts)
        : nodes.stream().anyMatch(node -> node.name().equals("AdaptiveSparkPlan"));
  }

  private static boolean isSetOn(Facts facts) {
    return facts.application.isAtLeast(3, 0)
        && facts.stage.settings().flag(ENABLED, facts.application.isAtLeast(3, 2));
  }

  /** Every reason that applies, in order; none if the stage reads no shuffle. */
  static List<AqeReason> of(Facts facts, Sides sides) {
    if (!facts.partitions.readsShuffle()) {
      return List.of();
    }
    AqeReview review = new AqeReview(facts);
    review.review(sides);
    return List.copyOf(review.reasons);
  }

  private void review(Sides sides) {
    Optional<Sides.Side> heavy = sides.heavy();
    if (planIsHidden()) {
      add(Kind.UNKNOWN, "The " + facts.origin().noun() + " does not show this stage's plan.");
      return;
    }
    if (facts.plan.isSplit()) {
      add(Kind.SPLIT, "AQE split the partitions that it found too large into several tasks.");
      heavy.filter(side -> side.input().feedsJoin()).ifPresent(this::checkSide);
      return;
    }
    boolean isJoin = heavy.isPresent() && heavy.get().input().feedsJoin();
    checkEnabled(isJoin);
    if (!isJoin) {
      add(Kind.NOT_A_JOIN, notAJoin(heavy.map(side -> side.input().consumer()).orElse(null)));
      return;
    }
    Sides.Side side = heavy.get();
    checkShape(side, sides.opposite(side));
    checkSide(side);
    checkExtraShuffle(side.input().consumer());
    checkSize(side);
    checkHiddenSizes(side);
    checkMappers(side);
    if (reasons.isEmpty()) {
      add(
          Kind.UNKNOWN,
          "By Apache Spark's rules it should have. The "
              + facts.origin().noun()
              + " does not show why not.");
    }
  }

  /** In a log, a stage with no plan is no SQL. The UI serves plans from Spark 3.1. */
  private boolean planIsHidden() {
    Query query = facts.stage.query();
    return facts.stage.fragment() == null
        && facts.origin() != Origin.LOG
        && (query == null || query.sql() || !facts.application.isAtLeast(3, 1));
  }

  private void checkEnabled(boolean isJoin) {
    if (!facts.application.isAtLeast(3, 0)) {
      add(Kind.DISABLED, "Splitting skewed joins needs Spark 3.0 or later.");
    } else if (!isOn(facts)) {
      add(
          Kind.DISABLED,
          isSetOn(facts)
              ? facts.origin() == Origin.LOG
                  ? "This query ran without AQE, as streaming and some cached plans do."
                  : "This query ran without AQE: the session turned it off, or it streams or reads"
                      + " a cache."
              : "AQE is off in this run" + (isJoin ? ": set " + ENABLED + "=true." : "."));
    } else if (!settings.flag(SKEW_JOIN_ENABLED, true)) {
      add(
          Kind.DISABLED,
          "Skew handling is off" + (isJoin ? ": set " + SKEW_JOIN_ENABLED + "=true." : "."));
    }
  }

  private String notAJoin(@Nullable PlanNode consumer) {
    if (facts.stage.fragment() == null) {
      return "AQE splits only the joins of SQL and DataFrame queries, and this stage has no plan.";
    }
    boolean rebalances =
        consumer != null
            && (Operators.isWrite(consumer) || consumer.isExchange())
            && facts.application.isAtLeast(3, 2);
    return (reasons.isEmpty()
            ? "AQE splits only shuffled joins, and no setting changes that."
            : "Even when on, it splits only shuffled joins.")
        + (rebalances ? " A REBALANCE hint in place of the repartition would be split." : "");
  }

  private void checkShape(Sides.Side side, Optional<Sides.Side> opposite) {
    String problem = null;
    if (opposite.isEmpty()) {
      problem = "its other side is bucketed, cached or computed in this stage";
    } else if (side.input().partitioning().byUser()
        || opposite.get().input().partitioning().byUser()) {
      problem = "one side was repartitioned by hand: remove that repartition";
    } else if (!side.input().direct() || !opposite.get().input().direct()) {
      problem = "another operator lies between a shuffle and the join";
    } else if (side.input().consumer().name().equals("ShuffledHashJoin")
        && !facts.application.isAtLeast(3, 2)) {
      problem = "it is a shuffled hash join, which needs Spark 3.2";
    } else if (facts.plan.inputs().size() > 2 && !facts.application.isAtLeast(3, 3)) {
      problem = "the stage reads more than two shuffles, which needs Spark 3.3";
    }
    if (problem != null) {
      add(
          Kind.PLAN_SHAPE,
          "AQE needs a join straight over two shuffles of its own, but " + problem + ".");
    }
  }

  private void checkSide(Sides.Side side) {
    PlanNode join = side.input().consumer();
    JoinType type = Operators.joinType(join);
    if (type == null || !type.canSplit(side.input().side())) {
      add(
          Kind.SIDE_NOT_SPLITTABLE,
          "The heavy side is the "
              + side.input().side().name().toLowerCase(Locale.ROOT)
              + ", which AQE cannot split in this "
              + Operators.joinName(join)
              + ". No setting changes that.");
    }
  }

  private void checkExtraShuffle(PlanNode join) {
    boolean canForce = facts.application.isAtLeast(3, 3);
    if (aqe.force() && canForce) {
      return;
    }
    for (PlanNode node = join.parent(); node != null && !node.isExchange(); node = node.parent()) {
      if (Operators.needsKeysTogether(node)) {
        add(
            Kind.EXTRA_SHUFFLE,
            "The "
                + Operators.plainName(node)
                + " after the join relies on its partitioning, so a split would cost a shuffle"
                + (canForce
                    ? ": set " + FORCE + "=true."
                    : ". Spark 3.3 can be told to accept that."));
        return;
      }
    }
  }

  private void checkSize(Sides.Side side) {
    long hot = side.hot().bytes();
    long median = Math.max(1, side.median().bytes());
    String size = "At " + Words.bytes(hot) + ", the partition is ";
    long quarterKib = Math.max(1, hot / 4096);
    String lower = quarterKib < 1024 ? quarterKib + "k" : quarterKib / 1024 + "m";
    boolean tooSmallToCut = hot < AdaptiveReads.MERGED_PIECE * aqe.advisoryBytes();
    if (hot <= aqe.skewedPartitionFactor() * median) {
      add(
          Kind.BELOW_THRESHOLD,
          size
              + Words.times(hot, median)
              + " its side's median, and "
              + FACTOR
              + " asks for more than "
              + Units.times(aqe.skewedPartitionFactor())
              + ".");
      size = "It is also ";
    }
    if (hot <= aqe.thresholdBytes()) {
      add(
          Kind.BELOW_THRESHOLD,
          size
              + "under AQE's floor of "
              + Words.bytes(aqe.thresholdBytes())
              + ": set "
              + THRESHOLD
              + (hot < 4 * aqe.advisoryBytes() ? " and " + ADVISORY : "")
              + " to "
              + lower
              + ".");
    } else if (tooSmallToCut) {
      add(
          Kind.BELOW_THRESHOLD,
          size
              + "too small to cut into pieces of "
              + Words.bytes(aqe.advisoryBytes())
              + ": set "
              + ADVISORY
              + " to "
              + lower
              + ".");
    }
  }

  private void checkHiddenSizes(Sides.Side side) {
    long most = mostAccuratePartitions(settings);
    long accurate =
        settings.bytes("spark.shuffle.accurateBlockThreshold", ReportedSizes.ACCURATE_BLOCK_BYTES);
    Lineage.Written written = side.written();
    long block = side.hot().bytes() / Math.max(1, written == null ? 1 : written.mapTasks());
    if (side.input().partitioning().count() > most
        && block < accurate
        && settings.number("spark.shuffle.accurateBlockSkewedFactor", -1) <= 0) {
      add(
          Kind.HIDDEN_SIZES,
          "With more than "
              + Units.whole(most)
              + " partitions, map tasks report only an average for blocks under "
              + Words.bytes(accurate)
              + ", and this partition's are about "
              + Words.bytes(block)
              + ": use fewer partitions, or "
              + (facts.application.isAtLeast(3, 3)
                  ? "set spark.shuffle.accurateBlockSkewedFactor=5."
                  : "lower spark.shuffle.accurateBlockThreshold."));
    }
  }

  /** The log has no block sizes. One mapper is certain only if there is no other. */
  private void checkMappers(Sides.Side side) {
    Lineage.Written written = side.written();
    if (written == null) {
      return;
    }
    boolean only = written.mapTasks() == 1;
    long excess = side.hot().minus(side.median()).bytes();
    if (only || (reasons.isEmpty() && written.largestMapBytes() >= 0.8 * excess)) {
      add(
          Kind.ONE_MAPPER,
          "AQE never cuts one map task's output, and "
              + (only
                  ? "one wrote this whole side"
                  : "one probably wrote nearly all of this partition")
              + ": spread the rows over more tasks before the join.");
    }
  }

  private void add(Kind kind, String text) {
    reasons.add(new AqeReason(kind, text));
  }

  static Note note(Facts facts, List<AqeReason> reasons) {
    Kind first = reasons.get(0).kind();
    boolean never =
        reasons.stream()
            .map(AqeReason::kind)
            .anyMatch(kind -> kind == Kind.NOT_A_JOIN || kind == Kind.SIDE_NOT_SPLITTABLE);
    String title =
        first == Kind.SPLIT
            ? "AQE split this shuffle"
            : never
                ? "AQE cannot split this"
                : first == Kind.UNKNOWN && facts.stage.fragment() == null
                    ? "What AQE did is not known"
                    : "AQE did not split it";
    return new Note(
        Note.Topic.AQE,
        title,
        reasons.stream().map(AqeReason::text).collect(joining(" "))
            + (facts.origin() == Origin.SPARK_UI
                    && (first == Kind.BELOW_THRESHOLD || first == Kind.UNKNOWN)
                    && facts.stage.fragment() != null
                ? " This goes by the settings at start-up."
                : "")
            + facts
                .application
                .vendor()
                .filter(any -> first != Kind.SPLIT)
                .map(name -> " This assumes Apache Spark's rules and defaults on " + name + ".")
                .orElse(""));
  }
}
