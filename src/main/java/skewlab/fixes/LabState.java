package skewlab.fixes;

import java.util.List;

/** All that the Fix lab needs to carry on: its scenario as it is now, its plan and its pins. */
public record LabState(Scenario scenario, FixPlan plan, List<FixPlan> pinned) {}
