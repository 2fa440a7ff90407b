package skewlab.recipes;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import skewlab.base.Resources;
import skewlab.keys.Field;
import skewlab.keys.KeyTests;
import skewlab.shuffle.SqlText;

/**
 * Code for the user's own notebook, which prints a profile to paste back. All three languages run
 * the same query, which takes its places from real shuffles and so needs none of Spark's internals.
 *
 * @param table a DataFrame's variable or a table's name, with dots between its parts
 */
public record NotebookCode(String table, List<Field> keys, Field salt, int partitions) {
  private static final String SALT_COUNTS = "128, 200";

  public String in(Language language) {
    String query = resource("profile.sql").strip();
    return switch (language) {
      case PYSPARK ->
          resource("profile.py").replace("QUERY", query)
              + "\nskewlab_profile("
              + arguments("[%s]")
              + ")\n";
      case SCALA ->
          resource("profile.scala").replace("QUERY", query)
              + "\nskewlabProfile("
              + arguments("Seq(%s)")
              + ")\n";
      case SQL ->
          rowsInSql()
              + query
                  .replace("PARTITIONS", String.valueOf(partitions))
                  .replace("SALTS", SALT_COUNTS)
                  .replaceFirst("WITH ", "")
              + ";\n";
    };
  }

  private String arguments(String list) {
    return String.join(
        ", ",
        table.matches("[A-Za-z_]\\w*")
            ? table
            : "spark.table(" + DataFrameCode.quoted(tableInSql()) + ")",
        list.formatted(
            keys.stream().map(key -> DataFrameCode.quoted(key.text())).collect(joining(", "))),
        DataFrameCode.quoted(salt.text()),
        String.valueOf(partitions),
        DataFrameCode.quoted(table));
  }

  private String rowsInSql() {
    return "WITH skewlab_rows AS (SELECT\n  struct(%s) AS k,\n  %s AS has_null,\n  xxhash64(%s) AS s,\n  octet_length(string(struct(*))) AS bytes,\n  struct(%s AS name, %s AS salt, array(%s) AS keys,\n    array(%s) AS types) AS about\n  FROM %s),\n"
        .formatted(
            IntStream.range(0, keys.size())
                .mapToObj(i -> keys.get(i).sql() + " AS k" + i)
                .collect(joining(", ")),
            new KeyTests(keys).anyNull(),
            salt.sql(),
            SqlText.string(table),
            SqlText.string(salt.text()),
            keys.stream().map(key -> SqlText.string(key.text())).collect(joining(", ")),
            keys.stream().map(key -> "typeof(" + key.sql() + ")").collect(joining(", ")),
            tableInSql());
  }

  private String tableInSql() {
    return Stream.of(table.split("\\.", -1)).map(SqlText::identifier).collect(joining("."));
  }

  private static String resource(String name) {
    return Resources.text("notebook/" + name);
  }
}
