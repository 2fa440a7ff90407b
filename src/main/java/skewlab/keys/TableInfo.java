package skewlab.keys;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's columns, its first rows as text, and the options that a CSV file was read with. */
public record TableInfo(
    List<Field> columns, List<List<@Nullable String>> firstRows, Map<String, String> options) {
  /** The columns that a salt could come from, the most varied in the first rows first. */
  public List<Field> saltColumns(List<Field> keys) {
    return IntStream.range(0, columns.size())
        .boxed()
        .sorted(
            Comparator.comparingLong(
                column -> -firstRows.stream().map(row -> row.get(column)).distinct().count()))
        .map(columns::get)
        .filter(
            column ->
                column.canBeHashed()
                    && keys.stream().noneMatch(key -> key.name().equals(column.name())))
        .toList();
  }
}
