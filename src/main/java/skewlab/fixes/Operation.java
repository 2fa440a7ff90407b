package skewlab.fixes;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import skewlab.base.Ids;
import skewlab.shuffle.JoinType;

/** What the job does with the key. The profiled table is a join's left side. */
public enum Operation {
  INNER_JOIN("Inner join", JoinType.INNER),
  LEFT_JOIN("Left join, this side kept", JoinType.LEFT_OUTER),
  RIGHT_JOIN("Right join, other side kept", JoinType.RIGHT_OUTER),
  FULL_JOIN("Full outer join", JoinType.FULL_OUTER),
  SEMI_JOIN("Left semi join, EXISTS", JoinType.LEFT_SEMI),
  ANTI_JOIN("Left anti join, NOT EXISTS", JoinType.LEFT_ANTI),
  NULL_SAFE_JOIN("Inner join on <=>", JoinType.INNER),
  NULL_SAFE_LEFT_JOIN("Left join on <=>", JoinType.LEFT_OUTER),
  NOT_IN("NOT IN a subquery", null),
  AGGREGATE("Count, sum, min, max, avg", null),
  COUNT_DISTINCT("Distinct count", null),
  COLLECT_LIST("collect_list", null),
  PERCENTILE("Percentile, median", null),
  WINDOW("Window: rank, lag, running", null),
  TOP_K("Window: top k per key", null),
  WINDOW_TOTAL("Window: total per key", null),
  WRITE("Write, a folder per key", null),
  WHOLE_GROUPS("Other step on whole groups", null),
  REPARTITION("Plain repartition", null);

  private final String label;
  private final @Nullable JoinType joinType;

  Operation(String label, @Nullable JoinType joinType) {
    this.label = label;
    this.joinType = joinType;
  }

  public String label() {
    return label;
  }

  /** Its name on the command line. */
  public String id() {
    return Ids.of(this);
  }

  public boolean isJoin() {
    return joinType != null;
  }

  public JoinType joinType() {
    return requireNonNull(joinType, "not a join");
  }

  public boolean hasOtherSide() {
    return isJoin() || this == NOT_IN;
  }

  /** Whether it adds up, counts or orders by some other column. */
  public boolean hasMeasure() {
    return !hasOtherSide() && this != WRITE && this != WHOLE_GROUPS && this != REPARTITION;
  }

  public boolean nullsMatch() {
    return this == NULL_SAFE_JOIN || this == NULL_SAFE_LEFT_JOIN;
  }

  /** Whether Spark itself filters this side's null keys before the shuffle. */
  public boolean dropsNulls() {
    return isJoin() && !nullsMatch() && !joinType().keepsUnmatched(JoinType.Side.LEFT);
  }

  boolean isSplittableJoin() {
    return isJoin() && joinType().canSplit(JoinType.Side.LEFT);
  }
}
