package skewlab.ui.compare;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.base.Certainty;
import skewlab.chart.ComparisonPanels;
import skewlab.chart.Panel;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.FigureTiles;
import skewlab.ui.common.Heading;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.WrappingRow;

/** A stage before and after: whether the fix worked, both distributions, and what changed. */
final class PairView extends VBox {
  PairView(CompareViewModel model, Comparison runs, StagePair pair) {
    getStyleClass().add("stack");
    getChildren()
        .add(
            new Heading(
                "compare-headline",
                pair.headline(),
                "Stage " + pair.label() + " · " + pair.either().operation().description(),
                Certainty.MEASURED));
    StageDiagnosis first = pair.before();
    if (first != null) {
      getChildren().add(partnerChoice(model, runs, first, pair.after()));
    }
    pair.cautions().forEach(caution -> getChildren().add(Nodes.caution(caution)));
    FigureTiles tiles = new FigureTiles();
    tiles.show(pair.figures());
    getChildren().add(tiles);

    List<Panel> panels = ComparisonPanels.of(pair);
    for (List<Panel> two :
        List.of(
            panels.subList(0, panels.size() / 2),
            panels.subList(panels.size() / 2, panels.size()))) {
      HBox row = Nodes.evenRow(two.stream().map(ChartCard::of).toArray(Region[]::new));
      VBox.setVgrow(row, Priority.ALWAYS);
      getChildren().add(row);
    }
    if (first != null && pair.after() != null) {
      Region plan = changes("plan", pair.planChanges());
      Region settings = changes("settings that bear on skew", pair.settingChanges());
      boolean sideBySide = pair.planChanges().isEmpty() == pair.settingChanges().isEmpty();
      getChildren()
          .add(
              Nodes.withId(
                  "changes",
                  sideBySide
                      ? Nodes.evenRow(plan, settings)
                      : Nodes.styled(new VBox(plan, settings), "stack")));
    }
  }

  private static Node partnerChoice(
      CompareViewModel model,
      Comparison runs,
      StageDiagnosis first,
      @Nullable StageDiagnosis partner) {
    ComboBox<Optional<StageDiagnosis>> choice =
        Nodes.withId(
            "partner",
            Nodes.choice(
                "Its partner in the second run",
                Stream.concat(
                        Stream.of(Optional.<StageDiagnosis>empty()),
                        runs.after().stages().stream().map(Optional::of))
                    .toList(),
                stage -> stage.map(StageDiagnosis::oneLine).orElse("No stage"),
                stage -> {
                  if (!stage.equals(Optional.ofNullable(partner))) {
                    model.pair(first, stage.orElse(null));
                  }
                }));
    choice.setValue(Optional.ofNullable(partner));
    return Nodes.styled(
        new WrappingRow(
            Nodes.unshrinkable(Nodes.label("Its partner in the second run", "muted")), choice),
        "row");
  }

  private static Region changes(String what, List<String> lines) {
    VBox panel =
        Nodes.styled(
            new VBox(
                Nodes.paragraph(
                    (lines.isEmpty() ? "No change in the " : "Changes in the ") + what,
                    "card-title")),
            "panel");
    lines.forEach(line -> panel.getChildren().add(Nodes.paragraph(line, "mono", "muted")));
    panel.setMinHeight(USE_PREF_SIZE);
    return panel;
  }
}
