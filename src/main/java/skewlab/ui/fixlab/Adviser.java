package skewlab.ui.fixlab;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Recommendation;
import skewlab.fixes.Scenario;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/** Keeps a recommendation up to date in the background, as a slider must not wait for it. */
final class Adviser {
  final ObjectProperty<@Nullable Recommendation> recommendation = new SimpleObjectProperty<>();
  final Activity activity;

  private final Scenario scenario;
  private List<Object> advisedOn = List.of();

  Adviser(Scenario scenario, Threads threads) {
    this.scenario = scenario;
    activity = new Activity(threads);
  }

  void follow(KeyProfile profile, Job job, FixPlan plan) {
    Field column = plan.salting().salt().column();
    List<Object> inputs = List.of(profile, job, column);
    if (!inputs.equals(advisedOn)) {
      advisedOn = inputs;
      activity.start(
          "Comparing the fixes",
          progress ->
              Recommendation.of(
                  profile, job, scenario.aqe(), scenario.hasSaltColumn() ? column : null),
          recommendation::set);
    }
  }

  boolean agreesWith(FixPlan plan) {
    Recommendation advice = recommendation.get();
    return advice != null && advice.plan().map(plan::doesTheSameAs).orElse(plan.fixes().isEmpty());
  }
}
