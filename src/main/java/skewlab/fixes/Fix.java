package skewlab.fixes;

import skewlab.base.Ids;

/** The fixes, cheapest first: settings, then hints, then rewrites. */
public enum Fix {
  AQE("Let AQE split"),
  PARTITIONS("More partitions"),
  BROADCAST("Broadcast the other side"),
  REBALANCE("Rebalance before writing"),
  DROP_NULLS("Drop null keys"),
  SPLIT_KEYS("Split off and union back"),
  SALT("Salt hot keys");

  private final String title;

  Fix(String title) {
    this.title = title;
  }

  /** Its name on the command line. */
  public String id() {
    return Ids.of(this);
  }

  public String title(Operation operation) {
    return this == BROADCAST && operation == Operation.WINDOW_TOTAL
        ? "Aggregate and join back"
        : title;
  }

  /** Whether people try this fix on this operation, and so should hear of it, if only why not. */
  public boolean belongsTo(Operation operation) {
    return switch (this) {
      case REBALANCE -> operation == Operation.WRITE;
      case BROADCAST -> operation.hasOtherSide() || operation == Operation.WINDOW_TOTAL;
      case SPLIT_KEYS -> operation.hasOtherSide();
      default -> true;
    };
  }

  /** Whether this fix does away with the shuffle that the other one would improve. */
  public boolean replaces(Fix other) {
    return (this == BROADCAST && other != BROADCAST && other != DROP_NULLS)
        || (this == REBALANCE && other == SALT);
  }
}
