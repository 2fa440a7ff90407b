package skewlab.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import skewlab.base.BadInputException;
import skewlab.keys.Field;
import skewlab.shuffle.SqlText;

/**
 * A lesson's data, as a rule that Java and Spark can both follow.
 *
 * @param id the name of an int column that counts the rows from 1
 */
record Table(String name, int rows, String id, List<TableColumn> columns) {
  static final int MOST_ROWS = 1_000_000;

  /** About what a shuffle writes for a padded row. */
  static final int PADDED_ROW_BYTES = 80;

  static final String PADDING = "padding";

  /** No more rows are counted than the table has; a job with more is estimated from these. */
  Table adjusted(Settings settings) {
    String key = field(settings.get(Setting.KEY)).name();
    return new Table(
        name,
        (int) Math.min(rows, settings.get(Setting.ROWS)),
        id,
        columns.stream()
            .map(column -> column.name().equals(key) ? column.adjusted(settings) : column)
            .toList());
  }

  /** The id first. */
  List<Field> fields() {
    return Stream.concat(
            Stream.of(Field.column(id, "INT")), columns.stream().map(TableColumn::field))
        .toList();
  }

  Field field(String wanted) {
    return fields().stream()
        .filter(field -> field.name().equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "The table has no column "
                        + wanted
                        + ". It has "
                        + Field.names(fields())
                        + "."));
  }

  Cells cells(String wanted) {
    return column(wanted)
        .map(column -> column.cells(rows))
        .orElseGet(
            () ->
                new Cells(
                    ColumnType.INT,
                    IntStream.range(0, rows).toArray(),
                    rows,
                    code -> String.valueOf(code + 1)));
  }

  /** The values that a table joined on this key would have, as a column of their own. */
  TableColumn valuesOf(String key) {
    return column(key).orElseGet(() -> new TableColumn(id, ColumnType.INT, List.of(), rows, 0, ""));
  }

  /** Padding does not compress, so that a partition's bytes follow its rows, as AQE needs. */
  String sql(int mapTasks, boolean padded) {
    String idSql = SqlText.identifier(id);
    List<String> selected = new ArrayList<>(List.of(idSql));
    columns.forEach(column -> selected.add(column.sql(idSql) + " AS " + column.field().sql()));
    if (padded) {
      selected.add("sha2(string(" + idSql + "), 256) AS " + PADDING);
    }
    return "SELECT "
        + String.join(",\n  ", selected)
        + "\nFROM (SELECT int(id) AS "
        + idSql
        + " FROM range(1, "
        + (rows + 1)
        + ", 1, "
        + mapTasks
        + "))";
  }

  private Optional<TableColumn> column(String wanted) {
    return columns.stream().filter(column -> column.name().equals(wanted)).findFirst();
  }
}
