package skewlab.diagnosis;

import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.shuffle.JoinType;

/**
 * A shuffle that a stage reads, and what becomes of its rows.
 *
 * @param meter the node whose metrics count what was read: under Photon, not the exchange
 * @param aqeRead how AQE reads it (coalesced, skewed, local), or empty
 * @param consumer the node that needed the shuffle: the exchange itself, if the user asked for it
 * @param side which input of the consumer it is
 * @param direct whether nothing but a sort lies between the two
 */
record ShuffleInput(
    PlanNode exchange,
    Partitioning partitioning,
    PlanNode meter,
    String aqeRead,
    PlanNode consumer,
    JoinType.Side side,
    boolean direct) {

  /** Null for Photon's broadcasts, which it prints as shuffles. */
  static @Nullable ShuffleInput of(PlanNode exchange) {
    Partitioning partitioning = Partitioning.of(exchange);
    PlanNode meter = exchange;
    PlanNode sort = null;
    String aqeRead = "";
    boolean direct = true;
    PlanNode child = exchange;
    PlanNode node = exchange.parent();
    for (; node != null && !node.isExchange(); child = node, node = node.parent()) {
      if (Operators.needsKeysTogether(node) || Operators.isWrite(node)) {
        boolean first = node.children().get(0).equals(child);
        return new ShuffleInput(
            exchange,
            partitioning,
            meter,
            aqeRead,
            partitioning.kind() == Partitioning.Kind.RANGE && sort != null
                ? sort
                : outermostWrite(node),
            first ? JoinType.Side.LEFT : JoinType.Side.RIGHT,
            direct);
      }
      if (Operators.isJoin(node) && direct && partitioning.kind() == Partitioning.Kind.SINGLE) {
        return null;
      }
      meter = node.name().endsWith("ExchangeSource") ? node : meter;
      sort = sort == null && node.name().endsWith("Sort") ? node : sort;
      aqeRead = node.name().contains("ShuffleRead") ? node.text() : aqeRead;
      direct &= Operators.isPlumbing(node);
    }
    PlanNode consumer =
        partitioning.kind() == Partitioning.Kind.RANGE && sort != null ? sort : exchange;
    return new ShuffleInput(
        exchange, partitioning, meter, aqeRead, consumer, JoinType.Side.LEFT, direct);
  }

  /** WriteFiles is only the working part of the command above it. */
  private static PlanNode outermostWrite(PlanNode node) {
    PlanNode parent = node.parent();
    return node.name().equals("WriteFiles") && parent != null ? parent : node;
  }

  boolean feedsJoin() {
    return Operators.isShuffledJoin(consumer);
  }

  boolean isCoalesced() {
    return aqeRead.contains("coalesced");
  }

  boolean isSplit() {
    return aqeRead.contains("skewed") || consumer.name().contains("skew=true");
  }

  /**
   * Whether tasks read by map output and not by key, as after AQE turns a join into a broadcast.
   */
  boolean isLocal() {
    return aqeRead.contains("local");
  }

  boolean isByHash() {
    return partitioning.kind() == Partitioning.Kind.HASH && !isLocal();
  }
}
