package skewlab.recipes;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import skewlab.keys.Field;
import skewlab.keys.KeyTests;
import skewlab.recipes.Relation.Named;
import skewlab.shuffle.JoinType;

/**
 * Writes a recipe in Spark SQL. Before Spark 4, SQL cannot drop a column, so a step that needs a
 * helper column carries the row beside it as a struct.
 */
final class SqlCode {
  private SqlCode() {}

  static String script(Recipe recipe) {
    StringBuilder script = new StringBuilder();
    recipe
        .settings()
        .forEach(
            (name, value) ->
                script.append("SET ").append(name).append(" = ").append(value).append(";\n"));
    script.append(script.isEmpty() ? "" : "\n");
    if (!recipe.writtenBy().isEmpty()) {
      script
          .append("CREATE TABLE result USING parquet PARTITIONED BY (")
          .append(Field.sql(recipe.writtenBy()))
          .append(") AS\n");
    }
    return script.append(query(recipe)).append(";\n").toString();
  }

  /** The result's rows, with no settings and no write. */
  static String query(Recipe recipe) {
    List<Recipe.Step> steps = recipe.steps();
    Recipe.Step last = steps.get(steps.size() - 1);
    String named =
        steps.subList(0, steps.size() - 1).stream()
            .map(
                step ->
                    comment(step)
                        + step.name()
                        + " AS (\n  "
                        + String.join("\n  ", lines(step.relation()))
                        + ")")
            .collect(joining(",\n"));
    return (named.isEmpty() ? "" : "WITH\n" + named + "\n")
        + comment(last)
        + String.join("\n", lines(last.relation()));
  }

  private static String comment(Recipe.Step step) {
    return step.comment().isEmpty() ? "" : "-- " + step.comment() + "\n";
  }

  /** As a list, since indenting finished text would also indent a name that has a line break. */
  private static List<String> lines(Relation relation) {
    if (relation instanceof Relation.Filter filter) {
      return List.of("SELECT * FROM " + filter.input() + " WHERE " + filter.condition());
    } else if (relation instanceof Relation.AddColumn add) {
      return List.of("SELECT *, " + add.column().aliased(), "FROM " + add.input());
    } else if (relation instanceof Relation.Join join) {
      return List.of(
          "SELECT "
              + (join.broadcastRight() ? "/*+ BROADCAST(r) */ " : "")
              + joinedColumns(join, "r.*"),
          "FROM "
              + join.left()
              + " l "
              + keyword(join.type())
              + " "
              + join.right()
              + " r ON "
              + join.on().condition());
    } else if (relation instanceof Relation.SaltedJoin salted) {
      return saltedJoin(salted);
    } else if (relation instanceof Relation.LookUp lookUp) {
      return List.of(
          "SELECT /*+ BROADCAST(r) */ l.*, r." + lookUp.column(),
          "FROM "
              + lookUp.left()
              + " l JOIN "
              + lookUp.right()
              + " r ON "
              + lookUp.on().condition());
    } else if (relation instanceof Relation.NotIn notIn) {
      return List.of(
          "SELECT * FROM " + notIn.left(),
          "WHERE ("
              + Field.sql(notIn.on().left())
              + ") NOT IN (SELECT "
              + Field.sql(notIn.on().right())
              + " FROM "
              + notIn.right()
              + ")");
    } else if (relation instanceof Relation.Union union) {
      return List.of(
          "SELECT * FROM " + union.first() + " UNION ALL SELECT * FROM " + union.second());
    } else if (relation instanceof Relation.Aggregate aggregate) {
      return aggregate(aggregate);
    } else if (relation instanceof Relation.TopRows top) {
      return List.of(
          "SELECT original.* FROM (",
          "  SELECT struct(*) AS original, " + top.rank() + " AS key_rank",
          "  FROM " + top.input() + ")",
          "WHERE key_rank <= " + top.k());
    } else if (relation instanceof Relation.Repartition repartition) {
      return repartition(repartition);
    }
    Relation.Rebalance rebalance = (Relation.Rebalance) relation;
    return List.of(
        "SELECT /*+ REBALANCE(" + Field.sql(rebalance.keys()) + ") */ * FROM " + rebalance.input());
  }

  private static List<String> saltedJoin(Relation.SaltedJoin salted) {
    Relation.Join join = salted.join();
    return List.of(
        "SELECT " + joinedColumns(join, "r.original.*"),
        "FROM " + join.left() + " l " + keyword(join.type()) + " (",
        "  SELECT struct(*) AS original, " + Field.sql(join.on().right()) + ",",
        "    " + salted.copies() + " AS " + Relation.SALT,
        "  FROM " + join.right() + ") r",
        "ON " + join.on().condition(),
        "  AND "
            + salted.salting().sql(new KeyTests(join.on().left(), "l."))
            + " = r."
            + Relation.SALT);
  }

  private static List<String> aggregate(Relation.Aggregate aggregate) {
    List<String> lines = new ArrayList<>(List.of("SELECT"));
    List<Named> columns =
        Stream.concat(aggregate.groups().stream(), aggregate.values().stream()).toList();
    for (int i = 0; i < columns.size(); i++) {
      lines.add("  " + columns.get(i).aliased() + (i + 1 < columns.size() ? "," : ""));
    }
    lines.add(
        "FROM "
            + aggregate.input()
            + " GROUP BY "
            + IntStream.rangeClosed(1, aggregate.groups().size())
                .mapToObj(String::valueOf)
                .collect(joining(", ")));
    return lines;
  }

  private static List<String> repartition(Relation.Repartition repartition) {
    String keys = Field.sql(repartition.keys());
    String hint = "SELECT /*+ REPARTITION(" + repartition.partitions() + ", " + keys;
    return repartition
        .salt()
        .map(
            salt ->
                List.of(
                    "SELECT original.* FROM (",
                    "  "
                        + hint
                        + ", "
                        + Relation.SALT
                        + ") */ struct(*) AS original, "
                        + keys
                        + ",",
                    "    " + salt + " AS " + Relation.SALT,
                    "  FROM " + repartition.input() + ")"))
        .orElse(List.of(hint + ") */ * FROM " + repartition.input()));
  }

  private static String joinedColumns(Relation.Join join, String right) {
    return join.type() == JoinType.LEFT_SEMI || join.type() == JoinType.LEFT_ANTI
        ? "l.*"
        : "l.*, " + right;
  }

  private static String keyword(JoinType type) {
    return type.name().replace("_OUTER", "").replace('_', ' ') + " JOIN";
  }
}
