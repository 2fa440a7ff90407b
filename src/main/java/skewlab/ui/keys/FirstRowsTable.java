package skewlab.ui.keys;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;
import skewlab.keys.KeyValue;
import skewlab.keys.TableInfo;
import skewlab.ui.common.Nodes;

/** A table's first rows, to recognise its columns by. */
final class FirstRowsTable extends TableView<List<@Nullable String>> {
  FirstRowsTable(TableInfo table) {
    getStyleClass().addAll("plain-table", Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    setId("first-rows");
    setAccessibleText("First rows");
    setPlaceholder(Nodes.label("There are no rows.", "muted"));
    for (int i = 0; i < table.columns().size(); i++) {
      int position = i;
      TableColumn<List<@Nullable String>, String> column =
          new TableColumn<>(table.columns().get(i).name());
      column.setCellValueFactory(
          row -> new ReadOnlyStringWrapper(KeyValue.of(row.getValue().get(position)).label()));
      column.setSortable(false);
      getColumns().add(column);
    }
    getItems().setAll(table.firstRows());
  }
}
