package skewlab.export;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import skewlab.base.Certainty;
import skewlab.chart.ComparisonPanels;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;

/** A pair of stages as a sheet. */
public final class ComparisonSheet {
  private static final int MOST_IN_PICTURE = 4;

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
        Stream.concat(
                pair.cautions().stream(), pair.settingChanges().stream().limit(MOST_IN_PICTURE))
            .toList(),
        List.of(
            new Sheet.Section("Changes in the plan", pair.planChanges()),
            new Sheet.Section(
                "More changes in the settings",
                pair.settingChanges().stream().skip(MOST_IN_PICTURE).toList())),
        Optional.empty());
  }
}
