package skewlab.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What has been heard so far of one SQL execution. */
final class QueryBuilder {
  String description = "";
  Settings modifiedSettings = Settings.NONE;
  final Map<String, Long> driverMetrics = new HashMap<>();
  private final List<PlanNode> plans = new ArrayList<>();
  private final List<StageBuilder> unplaced = new ArrayList<>();

  /** Whether a stage began under the latest plan. If none did, the next plan replaces it. */
  private boolean latestPlanRan;

  void planned(PlanNode root) {
    if (!latestPlanRan && !plans.isEmpty()) {
      plans.remove(plans.size() - 1);
    }
    plans.add(root);
    latestPlanRan = false;
  }

  void began(StageBuilder stage) {
    unplaced.add(stage);
    latestPlanRan = true;
  }

  /**
   * Gives each stage its part of the plan, and lets go of the versions that none of them ran. A
   * failed query can end before its stages do, and then the plans are kept for another try.
   */
  void placeStages() {
    placeStagesSoFar();
    unplaced.forEach(StageBuilder::settle);
    unplaced.removeIf(stage -> stage.ended);
    if (unplaced.isEmpty()) {
      plans.clear();
      driverMetrics.clear();
    }
  }

  /** For a query that may go on, so nothing is let go of. */
  void placeStagesSoFar() {
    if (!unplaced.isEmpty() && !plans.isEmpty()) {
      if (unplaced.stream().anyMatch(stage -> stage.status() != Stage.Status.SUCCEEDED)) {
        plans.forEach(
            plan -> plan.walk(any -> true).forEach(node -> node.takeFilesBytes(driverMetrics)));
      }
      FragmentIndex index = new FragmentIndex(plans);
      unplaced.forEach(stage -> stage.locateIn(index));
    }
  }
}
