package skewlab.ui.keys;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.base.Units;
import skewlab.fixes.Renaming;
import skewlab.keys.ColumnSkew;
import skewlab.keys.Field;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.PlainTable;

/** A table's columns by their top value's share, each a click from its scan. */
final class RankingView extends VBox {

  RankingView(List<ColumnSkew> columns, Renaming shownAs, Consumer<Field> scan) {
    getStyleClass().add("panel");
    PlainTable<ColumnSkew> table = new PlainTable<>("column-ranking", "Columns by skew", columns);
    table.add(
        "Column",
        12,
        Comparator.comparing(each -> each.column().name()),
        each -> Nodes.link(each.column().name(), () -> scan.accept(each.column())));
    table.add(
        "Top value",
        14,
        Comparator.comparing(each -> each.top().label()),
        each -> Nodes.label(shownAs.of(each.top()).label(), "mono"));
    table.addShare("Its share of the rows", 16, ColumnSkew::share, ColumnSkew::isSkewed);
    table.addNumber(
        "Distinct values",
        8.5,
        each -> (double) each.distinct(),
        each -> (each.sampled() ? "≥ " : "") + Units.whole(each.distinct()));
    VBox.setVgrow(table, Priority.ALWAYS);
    long hot = columns.stream().filter(ColumnSkew::isSkewed).count();
    getChildren()
        .addAll(
            Nodes.label(
                hot == 0
                    ? "No column would be skewed as a key"
                    : hot
                        + " of "
                        + Units.counted(columns.size(), "column")
                        + " would be skewed as a key",
                "card-title"),
            Nodes.label(
                "Click a column to scan it · "
                    + (columns.stream().anyMatch(ColumnSkew::sampled)
                        ? "estimated from a sample"
                        : "measured"),
                "muted"),
            table);
  }
}
