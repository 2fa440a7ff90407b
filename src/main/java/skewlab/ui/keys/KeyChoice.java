package skewlab.ui.keys;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import skewlab.keys.Field;
import skewlab.keys.TableInfo;

/** The key to scan: ticked columns, an expression, or both. */
final class KeyChoice {
  /** In the order of ticking, which is the order of hashing. */
  final ObservableList<String> columns = FXCollections.observableArrayList();

  final StringProperty expression = new SimpleStringProperty("");

  void setColumn(String name) {
    columns.setAll(name);
    expression.set("");
  }

  List<String> texts() {
    return Stream.concat(
            columns.stream(), Stream.of(expression.get().strip()).filter(text -> !text.isEmpty()))
        .toList();
  }

  void takeFromLog(List<Field> key, TableInfo table) {
    List<String> keyNames = names(key);
    // Ticked columns are hashed before the expression, so a mixed key would change its order.
    boolean allColumns = names(table.columns()).containsAll(keyNames);
    columns.setAll(allColumns ? keyNames : List.of());
    expression.set(
        allColumns ? "" : key.size() == 1 ? key.get(0).name() : "struct(" + Field.sql(key) + ")");
  }

  /** Keeps the ticks that this table has columns for. */
  void keepIn(TableInfo table) {
    columns.retainAll(names(table.columns()));
  }

  private static List<String> names(List<Field> fields) {
    return fields.stream().map(Field::name).toList();
  }
}
