package skewlab.keys;

import static java.util.stream.Collectors.joining;

import java.util.List;
import skewlab.shuffle.SqlText;

/**
 * A column, or an expression over columns.
 *
 * @param name the column's name as it is, or the expression in Spark SQL
 * @param type as Spark SQL writes it, such as {@code DECIMAL(7,2)}; empty if it is not known
 */
public record Field(String name, String type, boolean expression) {
  public static Field column(String name, String type) {
    return new Field(name, type, false);
  }

  public String sql() {
    return expression ? "(" + name + ")" : SqlText.identifier(name);
  }

  public static String sql(List<Field> fields) {
    return fields.stream().map(Field::sql).collect(joining(", "));
  }

  /** Also true where the type is not known. */
  public boolean mayBeNumeric() {
    return type.matches("|(TINY|SMALL|BIG)?INT|FLOAT|DOUBLE|DECIMAL.*");
  }

  /** Spark refuses to hash maps and variants, at any depth. */
  public boolean canBeHashed() {
    return !type.matches("(?s)(.*[< ])?(MAP<|VARIANT(?!:)\\b).*");
  }

  public static String names(List<Field> fields) {
    return fields.stream().map(Field::name).collect(joining(", "));
  }
}
