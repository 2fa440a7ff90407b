package skewlab.compare;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.StageOperation;
import skewlab.run.Fragment;
import skewlab.run.PlanNode;

/**
 * What a stage does, with nothing that changes from run to run.
 *
 * @param weights each feature, and how much it says about the stage
 */
record Signature(Map<String, Integer> weights) {
  private static final Pattern COLUMN = Pattern.compile("(\\w++)#\\d");
  private static final int MOST_COLUMNS = 12;

  static Signature of(StageDiagnosis stage) {
    Map<String, Integer> weights = new HashMap<>();
    StageOperation operation = stage.operation();
    weights.put("does " + operation.title().split(" ", 2)[0], 3);
    operation.keys().forEach(key -> weights.put("key " + key, 3));
    Fragment fragment = stage.stage().fragment();
    if (fragment == null) {
      // A call site's line moves when the code above it is edited.
      weights.put("called " + stage.stage().info().name().replaceFirst(":\\d+$", ""), 3);
      weights.put("called at " + stage.stage().info().name(), 1);
      stage.stage().info().scopes().forEach(scope -> weights.put("runs " + scope, 1));
      return new Signature(weights);
    }
    if (!stage.partitions().readsShuffle()) {
      weights.put(operation.title(), 3);
    }
    for (PlanNode node : fragment.nodes()) {
      weights.put("runs " + PlanChanges.family(node), node.name().contains("Join") ? 3 : 1);
      if (node.name().contains("Join")) {
        // A broadcast puts the join into the scan's stage, which is then the join's partner.
        weights.put("does Join", 3);
        COLUMN
            .matcher(node.text())
            .results()
            .limit(1)
            .forEach(key -> weights.put("key " + key.group(1), 3));
      }
    }
    fragment.nodes().get(0).walk(any -> true).stream()
        .filter(node -> node.children().isEmpty())
        .flatMap(leaf -> COLUMN.matcher(leaf.text()).results())
        .map(column -> column.group(1))
        .distinct()
        .limit(MOST_COLUMNS)
        .forEach(column -> weights.put("reads " + column, 1));
    return new Signature(weights);
  }

  /** From 0 to 1: the weight that the two share, over all their weight. */
  double likeness(Signature other) {
    int shared =
        weights.entrySet().stream()
            .mapToInt(
                each -> Math.min(each.getValue(), other.weights.getOrDefault(each.getKey(), 0)))
            .sum();
    return shared / (double) (total() + other.total() - shared);
  }

  private int total() {
    return weights.values().stream().mapToInt(weight -> weight).sum();
  }
}
