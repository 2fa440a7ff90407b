package skewlab.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a plan that one stage runs.
 *
 * @param nodes parents first; the exchanges among them are those that it reads
 * @param output the exchange that it writes, or null if it computes the result
 */
public record Fragment(PlanNode planRoot, List<PlanNode> nodes, @Nullable PlanNode output) {

  /** Cuts a plan at its exchanges and subqueries. */
  public static List<Fragment> allOf(PlanNode root) {
    List<Fragment> fragments = new ArrayList<>();
    for (PlanNode node : root.walk(any -> true)) {
      PlanNode parent = node.parent();
      if (parent == null || endsFragment(parent)) {
        PlanNode output = parent != null && parent.isExchange() ? parent : null;
        fragments.add(new Fragment(root, node.walk(inner -> !endsFragment(inner)), output));
      }
    }
    return fragments;
  }

  private static boolean endsFragment(PlanNode node) {
    return node.isExchange() || node.name().contains("Subquery");
  }

  /** The ids of the metrics that the tasks running this fragment update. */
  List<Long> metricIds() {
    List<Long> ids = new ArrayList<>();
    for (PlanNode node : nodes) {
      if (node.isExchange()) {
        ids.add(node.metricId(SqlMetric.ROWS_READ));
      } else {
        for (long id : node.metricIds()) {
          ids.add(id);
        }
      }
    }
    if (output != null) {
      ids.add(output.metricId(SqlMetric.ROWS_WRITTEN));
    }
    return ids;
  }
}
