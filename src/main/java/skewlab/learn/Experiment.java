package skewlab.learn;

import java.util.List;
import java.util.Optional;
import skewlab.fixes.Figure;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Scenario;

/** A table or a log under one set of settings, and all that a step can show of it. */
public interface Experiment {
  /** The way into the Fix lab, which then shows the same figures. */
  record LabVisit(Scenario scenario, FixPlan plan) {}

  /** Until it is revealed, a picture keeps back what the learner is asked to predict. */
  Picture picture(View view, boolean revealed);

  /** The figures that stand above this view. */
  List<Figure> tiles(View view);

  /** Why a fix that was asked for does nothing, or changes the result. Empty if none does. */
  String notice();

  Optional<LabVisit> lab();

  /** A program that runs as it is, where one can be generated. */
  Optional<String> pySpark();
}
