package skewlab.fixes;

import skewlab.base.Ids;
import skewlab.keys.KeyValue;

/** Whether a fix keeps an operation's result, helpful or not, and the rule behind that. */
public record Safety(Status status, boolean usable, String reason) {
  public enum Status {
    SAFE,
    CHANGES_RESULT,
    /** Spark cannot apply it to this side of this operation. */
    NOT_APPLICABLE;

    public String id() {
      return Ids.of(this);
    }
  }

  private static final Safety NO_SHUFFLE =
      cannot("Spark runs NOT IN by broadcast, so nothing is shuffled.");

  public static Safety of(Fix fix, Job job, FixPlan plan) {
    Operation operation = job.operation();
    if (operation == Operation.NOT_IN && fix != Fix.DROP_NULLS && fix != Fix.BROADCAST) {
      return NO_SHUFFLE;
    }
    return switch (fix) {
      case AQE -> aqe(operation);
      case PARTITIONS -> safe("It thins the ordinary partitions, but never splits a key.");
      case BROADCAST -> broadcast(job);
      case REBALANCE ->
          operation == Operation.WRITE
              ? safe("AQE splits large keys and merges small ones.")
              : cannot("It serves writes only.");
      case DROP_NULLS -> dropping(job, plan.dropped());
      case SPLIT_KEYS ->
          operation.isJoin()
              ? safe(
                  "These rows skip the shuffle and stay in the result. The input is read more than"
                      + " once.")
              : cannot("Only a join's rows can go round the shuffle.");
      case SALT -> salt(operation);
    };
  }

  private static Safety aqe(Operation operation) {
    if (operation.isSplittableJoin()) {
      return safe("AQE splits a join's large partitions.");
    }
    return cannot(
        operation.isJoin()
            ? "AQE cannot split this side when the other side's rows are all kept."
            : "AQE splits only joins.");
  }

  private static Safety broadcast(Job job) {
    Operation operation = job.operation();
    if (operation == Operation.WINDOW_TOTAL) {
      return safe(
          "Group by the key and broadcast the totals back. They must fit in memory: one row a"
              + " key.");
    }
    if (!operation.hasOtherSide()) {
      return cannot("There is no other side.");
    }
    if (operation.isJoin() && !operation.isSplittableJoin()) {
      return cannot("Spark cannot broadcast a side whose rows are all kept, and ignores the hint.");
    }
    BroadcastFit fit = BroadcastFit.of(job);
    return fit == BroadcastFit.TOO_LARGE ? cannot(fit.explain(job)) : safe(fit.explain(job));
  }

  private static Safety dropping(Job job, KeySelection dropped) {
    Operation operation = job.operation();
    if (operation.nullsMatch()) {
      return changes("With <=>, null keys match one another, so their rows would be lost.");
    }
    if (operation == Operation.NOT_IN) {
      return changes(
          "NOT IN keeps null keys when the subquery is empty, or another key column differs.");
    }
    if (!operation.isJoin()) {
      return changes("NULL is a key like any other here, so its rows would be lost.");
    }
    if (!operation.dropsNulls()) {
      return changes(
          "This join keeps rows that match nothing, so they would be lost. Split them off"
              + " instead.");
    }
    for (KeyValue value : dropped.values()) {
      if (job.other().rowsMatching(value) > 0) {
        return changes(
            value.shortLabel()
                + (job.other().matches().isEmpty() ? " may match" : " matches")
                + " a row on the other side. Split it off instead.");
      }
    }
    return safe(
        dropped.values().isEmpty()
            ? "Safe, but Spark already filters null keys before this join."
            : "These keys match nothing on the other side today.");
  }

  private static Safety salt(Operation operation) {
    return switch (operation) {
      case RIGHT_JOIN, FULL_JOIN ->
          wrong("Copies of the other side's rows would each appear in the result.");
      case PERCENTILE ->
          wrong(
              "A percentile of percentiles is wrong. percentile_approx has no such skew, but is"
                  + " approximate.");
      case WINDOW ->
          wrong(
              "Ranks, lags and running totals would start again for every salt. No rewrite exists,"
                  + " unless you need only the top k or a total per key.");
      case WINDOW_TOTAL ->
          wrong("Each salt would get a total of its own. Aggregate and join back instead.");
      case WHOLE_GROUPS ->
          wrong(
              "A step such as applyInPandas or mapGroups would see each salt as a group. No general"
                  + " rewrite exists.");
      case AGGREGATE -> safe("Seldom needed: each map task combines its rows before the shuffle.");
      case COUNT_DISTINCT ->
          safe(
              "Seldom needed: Spark shuffles by key and counted value first. The salt must come"
                  + " from the counted column.");
      case COLLECT_LIST ->
          safe(
              "It spreads the first step only: one task still builds each whole list, in any"
                  + " order.");
      case TOP_K -> safe("Two steps: the top k of each salt, then the top k of those.");
      case WRITE -> safe("A hot key gets up to one file for each salt.");
      case REPARTITION -> safe("A hot key's rows no longer stay together.");
      default -> safe("Spreads their rows, and copies only their matches on the other side.");
    };
  }

  private static Safety safe(String reason) {
    return new Safety(Status.SAFE, true, reason);
  }

  /** A change that the user may want. */
  private static Safety changes(String reason) {
    return new Safety(Status.CHANGES_RESULT, true, reason);
  }

  /** A change that nobody wants, for which no code is written. */
  private static Safety wrong(String reason) {
    return new Safety(Status.CHANGES_RESULT, false, reason);
  }

  private static Safety cannot(String reason) {
    return new Safety(Status.NOT_APPLICABLE, false, reason);
  }
}
