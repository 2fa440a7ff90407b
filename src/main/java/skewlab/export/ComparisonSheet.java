package skewlab.export;

import java.util.List;
import java.util.Optional;
import skewlab.base.Certainty;
import skewlab.chart.ComparisonPanels;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;

/** A pair of stages as a sheet. */
public final class ComparisonSheet {
  private ComparisonSheet() {}

  public static Sheet of(Comparison comparison, StagePair pair) {
    String first = comparison.before().run().name();
    String second = comparison.after().run().name();
    return new Sheet(
        pair.headline(),
        (first.equals(second) ? first : first + " → " + second)
            + " · Stage "
            + pair.label()
            + " · "
            + pair.either().operation().title(),
        Certainty.MEASURED,
        pair.figures(),
        ComparisonPanels.of(pair),
        pair.cautions(),
        List.of(
            new Sheet.Section("Changes in the plan", pair.planChanges()),
            new Sheet.Section("Changes in the settings", pair.settingChanges())),
        Optional.empty());
  }
}
