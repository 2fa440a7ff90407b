package skewlab.keys;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** The reverse of {@link #text}. */
  public static Field ofText(String text, String type) {
    if (text.matches("`([^`]|``)++`")) {
      return column(text.substring(1, text.length() - 1).replace("``", "`"), type);
    }
    return new Field(text, type, !text.matches("[A-Za-z_]\\w*"));
  }

  /** Columns and expressions with commas between them. */
  public static List<Field> ofList(String texts) {
    List<Field> fields = new ArrayList<>();
    Matcher marks = Pattern.compile("`[^`]*+`|'[^']*+'|[(),]|$").matcher(texts);
    for (int start = 0, depth = 0; marks.find(); ) {
      depth += marks.group().equals("(") ? 1 : marks.group().equals(")") ? -1 : 0;
      if (marks.group().isEmpty() || (marks.group().equals(",") && depth == 0)) {
        fields.add(ofText(texts.substring(start, marks.start()).strip(), ""));
        start = marks.end();
      }
    }
    return fields;
  }

  /** As one would type it in SQL. */
  public String text() {
    return expression ? name : sql();
  }

  public Field as(String newType) {
    return new Field(name, newType, expression);
  }

  public boolean isCollated() {
    return type.matches("(?is).* COLLATE (?!UTF8_BINARY\\b).*");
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
