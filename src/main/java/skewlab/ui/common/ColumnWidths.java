package skewlab.ui.common;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/**
 * Shares a table's width among its columns. Where they do not fit, the table scrolls sideways:
 * JavaFX's own policies would cut the figures short, and know nothing of the text's size.
 */
public final class ColumnWidths {
  /** As the stylesheet sets it, which is how the size of an em reaches this code. */
  private static final double LEAST_TABLE_EMS = 10;

  private static final double SCROLL_BAR_PIXELS = 12;

  private final TableView<?> table;
  private final Map<TableColumn<?, ?>, Double> leastEms = new LinkedHashMap<>();

  public ColumnWidths(TableView<?> table) {
    this.table = table;
    table.getStyleClass().add("fitted-table");
    table.widthProperty().subscribe(this::share);
    table.minWidthProperty().subscribe(this::share);
  }

  public void setLeast(TableColumn<?, ?> column, double ems) {
    leastEms.put(column, ems);
    // A width of its own also stops JavaFX from measuring rows to find one.
    column.setPrefWidth(ems);
  }

  private void share() {
    double total = leastEms.values().stream().mapToDouble(ems -> ems).sum();
    double em =
        Math.max(
            table.getMinWidth() / LEAST_TABLE_EMS, (table.getWidth() - SCROLL_BAR_PIXELS) / total);
    leastEms.forEach((column, ems) -> column.setPrefWidth(Math.floor(ems * em)));
  }
}
