package skewlab.ui.common;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import skewlab.base.Units;

/** A quiet table whose cells are nodes and whose columns sort. */
public class PlainTable<T> extends TableView<T> {
  private final ColumnWidths widths = new ColumnWidths(this);

  public PlainTable(String id, String name, List<T> rows) {
    setId(id);
    setAccessibleText(name);
    getStyleClass().addAll("plain-table", Styles.DENSE, Tweaks.EDGE_TO_EDGE);

    getItems().setAll(rows);
  }

  public final void addNumber(
      String title, double leastEms, ToDoubleFunction<T> value, Function<T, String> text) {
    add(title, leastEms, Comparator.comparingDouble(value), row -> Nodes.label(text.apply(row)))
        .getStyleClass()
        .add(Tweaks.ALIGN_RIGHT);
  }

  public final void addText(String title, double leastEms, Function<T, String> text) {
    add(title, leastEms, Comparator.comparing(text), row -> Nodes.label(text.apply(row)));
  }

  /** A share of a whole, as a figure and a bar. */
  public final void addShare(
      String title, double leastEms, ToDoubleFunction<T> share, Predicate<T> hot) {
    add(
        title,
        leastEms,
        Comparator.comparingDouble(share),
        row -> {
          ProgressBar bar =
              Nodes.styled(
                  new ProgressBar(share.applyAsDouble(row)),
                  "share-bar",
                  hot.test(row) ? "hot" : "ordinary");
          bar.setMaxWidth(Double.MAX_VALUE);
          HBox.setHgrow(bar, Priority.ALWAYS);
          return Nodes.row(Nodes.label(Units.percent(share.applyAsDouble(row)), "share"), bar);
        });
  }

  public final TableColumn<T, T> add(
      String title, double leastEms, Comparator<T> order, Function<T, Node> cell) {
    TableColumn<T, T> column = new TableColumn<>(title);
    widths.setLeast(column, leastEms);
    column.setComparator(order);
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    column.setCellFactory(
        unused ->
            new TableCell<>() {
              @Override
              protected void updateItem(T row, boolean empty) {
                super.updateItem(row, empty);
                setGraphic(empty ? null : cell.apply(row));
              }
            });
    getColumns().add(column);
    return column;
  }
}
