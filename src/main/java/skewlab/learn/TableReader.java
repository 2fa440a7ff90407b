package skewlab.learn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import skewlab.base.BadInputException;
import skewlab.base.Ids;
import skewlab.base.TypedNumbers;
import skewlab.shuffle.KeyHash;
import skewlab.shuffle.Murmur3;

/** Reads a lesson's table. */
final class TableReader {
  private TableReader() {}

  static Table read(YamlValue table) {
    table.allowing("name", "rows", "id", "columns");
    String id = table.get("id").as(TableReader::name);
    List<TableColumn> columns = new ArrayList<>();
    Set<String> taken = new HashSet<>(Set.of(Table.PADDING, "salt"));
    table.get("id").blamedFor(() -> claim(id, taken));
    table
        .get("columns")
        .fields()
        .forEach(
            (name, column) ->
                columns.add(column.blamedFor(() -> column(claim(name(name), taken), column))));
    if (columns.isEmpty()) {
      throw table.get("columns").mistake("A table needs a column besides its id.");
    }
    return new Table(
        table.get("name").as(TableReader::name),
        table.get("rows").as(text -> (int) TypedNumbers.count(text, 1, Table.MOST_ROWS)),
        id,
        List.copyOf(columns));
  }

  private static TableColumn column(String name, YamlValue column) {
    column.allowing("type", "nulls", "hot", "keys", "power", "prefix");
    ColumnType type =
        column
            .find("type")
            .map(
                value ->
                    value.as(text -> Setting.oneOf(text, List.of(ColumnType.values()), Ids::of)))
            .orElse(ColumnType.STRING);
    List<TableColumn.Hot> hot = new ArrayList<>();
    column
        .find("nulls")
        .ifPresent(share -> hot.add(new TableColumn.Hot(null, share.as(Setting::thousandths))));
    column
        .find("hot")
        .map(YamlValue::fields)
        .orElse(Map.of())
        .forEach(
            (value, share) ->
                hot.add(
                    new TableColumn.Hot(
                        share.blamedFor(() -> checked(value, type)),
                        share.as(Setting::thousandths))));
    return new TableColumn(
        name,
        type,
        List.copyOf(hot),
        column.find("keys").map(value -> value.as(Setting.KEYS::parse)).orElse(0),
        column.find("power").map(value -> value.as(Setting.POWER::parse)).orElse(0.0),
        column.find("prefix").map(YamlValue::text).orElse(""));
  }

  /** One spelling for each value, or 7 and 007 would count as two keys. */
  private static String checked(String value, ColumnType type) {
    KeyHash.hash(value, type.name(), false, Murmur3.SEED);
    if (type != ColumnType.STRING && !value.matches("0|-?[1-9]\\d*|\\d{4}-\\d\\d-\\d\\d")) {
      throw new BadInputException("Write this value plainly, as in -1 or 2025-11-28.");
    }
    return value;
  }

  private static String name(String text) {
    if (!text.matches("[a-z][a-z0-9_]*")) {
      throw new BadInputException(
          "A name takes lower-case letters, digits and underscores, as in order_id.");
    }
    return text;
  }

  private static String claim(String name, Set<String> taken) {
    if (!taken.add(name)) {
      throw new BadInputException("The name " + name + " is taken. Choose another.");
    }
    return name;
  }
}
