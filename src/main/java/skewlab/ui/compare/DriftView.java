package skewlab.ui.compare;

import java.util.Comparator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.chart.ShiftChart;
import skewlab.keys.Drift;
import skewlab.keys.KeyKind;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.Heading;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.PlainTable;

/** The keys whose shares moved between two profiles. */
final class DriftView extends VBox {
  DriftView(Drift drift) {
    getStyleClass().add("stack");
    getChildren()
        .add(new Heading("drift-headline", drift.headline(), drift.facts(), drift.certainty()));
    drift.caution().ifPresent(caution -> getChildren().add(Nodes.caution(caution)));
    PlainTable<Drift.Shift> table =
        new PlainTable<>("shifts", "Keys by their change", drift.shifts());
    table.add(
        "Key",
        18,
        Comparator.comparing(shift -> shift.key().label()),
        shift -> {
          HBox cell = Nodes.row(Nodes.label(shift.key().label(), "mono"));
          if (shift.newlyHot()) {
            cell.getChildren().add(Nodes.unshrinkable(Nodes.label("▲ Newly hot", "badge", "hot")));
          }
          return cell;
        });
    table.addNumber(
        "Share before", 7, shift -> shift.before().value(), shift -> shift.before().label());
    table.addNumber(
        "Share after", 7, shift -> shift.after().value(), shift -> shift.after().label());
    table.addNumber("Moved, in points", 8, Drift.Shift::points, Drift.Shift::pointsLabel);
    table.addText(
        "Looks like",
        12,
        shift -> shift.newlyHot() ? KeyKind.of(shift.key(), drift.after()).label() : "");
    VBox tablePanel = Nodes.styled(new VBox(table), "panel");
    VBox.setVgrow(table, Priority.ALWAYS);
    VBox.setVgrow(tablePanel, Priority.ALWAYS);
    getChildren()
        .addAll(Nodes.styled(ChartCard.of(ShiftChart.of(drift)), "tall-chart"), tablePanel);
  }
}
