package skewlab.keys;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import skewlab.shuffle.SqlText;

/** Conditions on a key, in Spark SQL. The prefix qualifies its columns, as in {@code l.}. */
public record KeyTests(List<Field> columns, String prefix) {
  /** Not valid SQL, on purpose: code with a key still to fill in must not run and salt nothing. */
  public static final String UNNAMED_VALUE = "<the hot value>";

  public KeyTests(List<Field> columns) {
    this(columns, "");
  }

  public String anyNull() {
    return columns.stream().map(column -> sql(column) + " IS NULL").collect(joining(" OR "));
  }

  public String noNull() {
    return columns.stream().map(column -> sql(column) + " IS NOT NULL").collect(joining(" AND "));
  }

  /** True for these values, nulls included. For other rows it is false or null. */
  public String isOneOf(Collection<KeyValue> values) {
    List<String> tests = new ArrayList<>();
    List<String> listed = new ArrayList<>();
    for (KeyValue value : values) {
      if (columns.size() == 1 && !value.hasNull()) {
        listed.add(literal(value, 0));
      } else {
        String test =
            IntStream.range(0, columns.size())
                .mapToObj(i -> equality(value, i))
                .collect(joining(" AND "));
        tests.add(columns.size() > 1 && values.size() > 1 ? "(" + test + ")" : test);
      }
    }
    if (!listed.isEmpty()) {
      tests.add(sql(columns.get(0)) + " IN (" + String.join(", ", listed) + ")");
    }
    return tests.isEmpty() ? "false" : String.join(" OR ", tests);
  }

  private String equality(KeyValue value, int column) {
    boolean isNull = !value.equals(KeyValue.UNNAMED) && value.parts().get(column) == null;
    return sql(columns.get(column)) + (isNull ? " IS NULL" : " = " + literal(value, column));
  }

  private String literal(KeyValue value, int column) {

    return value.equals(KeyValue.UNNAMED)
        ? UNNAMED_VALUE
        : SqlText.literal(requireNonNull(value.parts().get(column)), columns.get(column).type());
  }

  private String sql(Field column) {
    return prefix + column.sql();
  }
}
