package skewlab.shuffle;

/** Spark's join types, and what each allows for its two sides in a join on {@code =}. */
public enum JoinType {
  INNER,
  LEFT_OUTER,
  RIGHT_OUTER,
  FULL_OUTER,
  LEFT_SEMI,
  LEFT_ANTI;

  /** One input of a join. The first child of a plan's join node is the left. */
  public enum Side {
    LEFT,
    RIGHT
  }

  /** Whether this side's rows reach the result with no match. If not, Spark drops its null keys. */
  public boolean keepsUnmatched(Side side) {
    return switch (this) {
      case INNER, LEFT_SEMI -> false;
      case LEFT_OUTER, LEFT_ANTI -> side == Side.LEFT;
      case RIGHT_OUTER -> side == Side.RIGHT;
      case FULL_OUTER -> true;
    };
  }

  /**
   * Whether this side's rows may be dealt out to several tasks that each see a copy of the other
   * side. AQE's splitting, salting, and broadcasting the other side all need just that.
   */
  public boolean canSplit(Side side) {
    return switch (this) {
      case INNER -> true;
      case LEFT_OUTER, LEFT_SEMI, LEFT_ANTI -> side == Side.LEFT;
      case RIGHT_OUTER -> side == Side.RIGHT;
      case FULL_OUTER -> false;
    };
  }
}
