package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.run.Fragment;
import skewlab.run.PlanNode;

/** The operators that a stage ran. It is empty for an RDD job. */
final class StagePlan {
  private final List<PlanNode> nodes;
  private final List<ShuffleInput> inputs = new ArrayList<>();

  StagePlan(@Nullable Fragment fragment, boolean readsShuffle) {
    nodes = fragment == null ? List.of() : fragment.nodes();
    for (PlanNode node : nodes) {
      ShuffleInput input = readsShuffle && node.isShuffle() ? ShuffleInput.of(node) : null;
      if (input != null) {
        inputs.add(input);
      }
    }
  }

  List<PlanNode> nodes() {
    return nodes;
  }

  List<ShuffleInput> inputs() {
    return inputs;
  }

  List<PlanNode> joinsFromBelow() {
    List<PlanNode> joins = new ArrayList<>();
    for (PlanNode node : nodes) {
      if (Operators.isJoin(node)) {
        joins.add(node);
      }
    }
    Collections.reverse(joins);
    return joins;
  }

  boolean isCoalesced() {
    return inputs.stream().anyMatch(ShuffleInput::isCoalesced);
  }

  boolean isSplit() {
    return inputs.stream().anyMatch(ShuffleInput::isSplit);
  }

  boolean isRangePartitioned() {
    return has(Partitioning.Kind.RANGE);
  }

  boolean isSinglePartition() {
    return has(Partitioning.Kind.SINGLE);
  }

  private boolean has(Partitioning.Kind kind) {
    return inputs.stream().anyMatch(input -> input.partitioning().kind() == kind);
  }

  /** The partitions that its hash shuffles have before AQE, or 0. */
  int hashPartitions() {
    return inputs.stream()
        .filter(ShuffleInput::isByHash)
        .mapToInt(input -> input.partitioning().count())
        .max()
        .orElse(0);
  }
}
