package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import skewlab.chart.Drawing;
import skewlab.run.Rows;
import skewlab.ui.common.ColumnWidths;
import skewlab.ui.common.Nodes;

/** A sortable table over rows that are only numbers, so that 100,000 of them cost little. */
final class RowTable {
  private static final double USUAL_EMS = 6.4;
  private static final double EMS_PER_TITLE_LETTER = 0.72;

  private final TableView<Integer> table =
      Nodes.styled(new TableView<>(), Styles.DENSE, Tweaks.EDGE_TO_EDGE, "row-table");
  private final Map<TableColumn<Integer, ?>, Supplier<IntToLongFunction>> sortKeys =
      new HashMap<>();
  private final Map<TableColumn<Integer, ?>, IntFunction<String>> texts = new HashMap<>();
  private final ColumnWidths widths = new ColumnWidths(table);
  private int count;
  private int selected = Drawing.NOTHING;
  private boolean arranging;
  private IntConsumer onSelect = row -> {};

  RowTable(String name, int count) {
    this.count = count;
    table.setAccessibleText(name);
    table.setSortPolicy(
        any -> {
          table.scrollTo(0);
          arrange();
          return true;
        });
    table
        .getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (property, before, row) -> {
              if (row != null && !arranging) {
                selected = row;
                onSelect.accept(row);
              }
            });
  }

  TableColumn<Integer, String> number(
      String title, IntToLongFunction value, IntFunction<String> text) {
    TableColumn<Integer, String> column = add(title, text, () -> value);
    column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
    return column;
  }

  /** Sorted by length first, so that executor 10 follows executor 9. */
  TableColumn<Integer, String> text(String title, IntFunction<String> text) {
    return add(
        title,
        text,
        () -> {
          Map<String, Long> ranks = new HashMap<>();
          IntStream.range(0, count)
              .mapToObj(text)
              .distinct()
              .sorted(
                  Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
              .forEachOrdered(value -> ranks.put(value, (long) ranks.size()));
          return row -> ranks.getOrDefault(text.apply(row), 0L);
        });
  }

  private TableColumn<Integer, String> add(
      String title, IntFunction<String> text, Supplier<IntToLongFunction> sortKey) {
    TableColumn<Integer, String> column = new TableColumn<>(title);
    column.setCellValueFactory(
        cell ->
            new ReadOnlyObjectWrapper<>(requireNonNull(texts.get(column)).apply(cell.getValue())));
    texts.put(column, text);
    column.setReorderable(false);
    widths.setLeast(column, Math.max(USUAL_EMS, title.length() * EMS_PER_TITLE_LETTER));
    sortKeys.put(column, sortKey);
    table.getColumns().add(column);
    return column;
  }

  void widen(TableColumn<Integer, String> column, double ems) {
    widths.setLeast(column, ems);
  }

  RowTable largestFirst(TableColumn<Integer, String> column) {
    column.setSortType(TableColumn.SortType.DESCENDING);
    table.getSortOrder().add(column);
    return this;
  }

  TableView<Integer> view() {
    return table;
  }

  /** Takes a newer table's rows, keeping its own order and place, unless the columns differ. */
  boolean refill(RowTable newer) {
    if (!titles().equals(newer.titles()) || newer.count < count) {
      return false;
    }
    for (int i = 0; i < table.getColumns().size(); i++) {
      TableColumn<Integer, ?> theirs = newer.table.getColumns().get(i);
      texts.put(table.getColumns().get(i), requireNonNull(newer.texts.get(theirs)));
      sortKeys.put(table.getColumns().get(i), requireNonNull(newer.sortKeys.get(theirs)));
    }
    count = newer.count;
    arrange();
    table.refresh();
    return true;
  }

  private List<String> titles() {
    return table.getColumns().stream().map(TableColumn::getText).toList();
  }

  void onSelect(IntConsumer action) {
    onSelect = action;
  }

  void select(int row) {
    if (row != selected) {
      selected = row;
      showSelection();
      table.scrollTo(Math.max(0, table.getSelectionModel().getSelectedIndex() - 1));
    }
  }

  private void showSelection() {
    arranging = true;
    table.getSelectionModel().clearAndSelect(table.getItems().indexOf(selected));
    arranging = false;
  }

  private void arrange() {
    int[] rows = Rows.where(count, any -> true);
    for (int i = table.getSortOrder().size() - 1; i >= 0; i--) {
      TableColumn<Integer, ?> column = table.getSortOrder().get(i);
      IntToLongFunction key = requireNonNull(sortKeys.get(column)).get();
      long sign = column.getSortType() == TableColumn.SortType.DESCENDING ? -1 : 1;
      rows = Rows.sorted(rows, row -> sign * key.applyAsLong(row));
    }
    arranging = true;
    table.getItems().setAll(IntStream.of(rows).boxed().toList());
    showSelection();
  }
}
