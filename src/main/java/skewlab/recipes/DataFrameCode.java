package skewlab.recipes;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import skewlab.keys.Field;
import skewlab.keys.KeyTests;
import skewlab.recipes.Relation.Named;
import skewlab.shuffle.JoinType;

/** Writes a recipe in the DataFrame API, which Python and Scala spell almost alike. */
final class DataFrameCode {
  private static final int LONGEST_LINE = 88;

  /** How a language says the few things that differ. */
  enum Dialect {
    PYTHON("from pyspark.sql.functions import broadcast, expr", "# ", "", "[%s]"),
    SCALA("import org.apache.spark.sql.functions.{broadcast, expr}", "// ", "val ", "Seq(%s)");

    private final String imports;
    private final String comment;
    private final String declaration;
    private final String list;

    Dialect(String imports, String comment, String declaration, String list) {
      this.imports = imports;
      this.comment = comment;
      this.declaration = declaration;
      this.list = list;
    }
  }

  private final Dialect dialect;

  DataFrameCode(Dialect dialect) {
    this.dialect = dialect;
  }

  String write(Recipe recipe) {
    List<String> lines = new ArrayList<>();
    recipe
        .settings()
        .forEach(
            (name, value) -> lines.add("spark.conf" + call("set", quoted(name), quoted(value))));
    for (Recipe.Step step : recipe.steps()) {
      if (!lines.isEmpty()
          && (!step.comment().isEmpty() || lines.size() == recipe.settings().size())) {
        lines.add("");
      }
      if (!step.comment().isEmpty()) {
        lines.add(dialect.comment + step.comment());
      }
      lines.add(assignment(step.name(), chain(step.relation(), lines)));
    }
    if (!recipe.writtenBy().isEmpty()) {
      lines.add(
          Recipe.RESULT
              + ".write"
              + call("partitionBy", names(recipe.writtenBy()))
              + call("parquet", quoted("result")));
    }
    String body = String.join("\n", lines) + "\n";
    return body.contains("expr(") || body.contains("broadcast(")
        ? dialect.imports + "\n\n" + body
        : body;
  }

  /** A DataFrame's name and then the calls on it. May first add lines that it needs. */
  private List<String> chain(Relation relation, List<String> lines) {
    if (relation instanceof Relation.Filter filter) {
      return List.of(filter.input(), call("where", quoted(filter.condition())));
    } else if (relation instanceof Relation.AddColumn add) {
      return List.of(add.input(), withColumn(add.column().name(), add.column().sql()));
    } else if (relation instanceof Relation.Join join) {
      return List.of(
          join.left(), join(join.right(), join.on(), join.type(), join.broadcastRight()));
    } else if (relation instanceof Relation.SaltedJoin salted) {
      return saltedJoin(salted, lines);
    } else if (relation instanceof Relation.LookUp lookUp) {
      return List.of(
          lookUp.left(),
          join(lookUp.right(), lookUp.on(), JoinType.INNER, true),
          call("select", quoted("l.*"), quoted("r." + lookUp.column())));
    } else if (relation instanceof Relation.NotIn notIn) {
      return List.of(
          notIn.left(), joinWhere(notIn.right(), notIn.mayMatch(), JoinType.LEFT_ANTI, false));
    } else if (relation instanceof Relation.Union union) {
      // By position: both halves have the same columns, two of which may share a name.
      return List.of(union.first(), call("union", union.second()));
    } else if (relation instanceof Relation.Aggregate aggregate) {
      return aggregate.values().isEmpty()
          ? List.of(
              aggregate.input(), call("select", columns(aggregate.groups())), call("distinct"))
          : List.of(
              aggregate.input(),
              call("groupBy", columns(aggregate.groups())),
              call("agg", columns(aggregate.values())));
    } else if (relation instanceof Relation.TopRows top) {
      return List.of(
          top.input(),
          withColumn("key_rank", top.rank()),
          call("where", quoted("key_rank <= " + top.k())),
          call("drop", quoted("key_rank")));
    } else if (relation instanceof Relation.Repartition repartition) {
      Stream<String> by =
          Stream.concat(repartition.keys().stream().map(Field::sql), repartition.salt().stream());
      return List.of(
          repartition.input(),
          call(
              "repartition",
              String.valueOf(repartition.partitions()),
              by.map(DataFrameCode::expr).collect(joining(", "))));
    }
    Relation.Rebalance rebalance = (Relation.Rebalance) relation;
    // PySpark before 4.0 takes only names in a hint.
    String keys =
        rebalance.keys().stream()
            .map(key -> dialect == Dialect.PYTHON ? quoted(key.sql()) : expr(key.sql()))
            .collect(joining(", "));
    return List.of(rebalance.input(), call("hint", quoted("rebalance"), keys));
  }

  private List<String> saltedJoin(Relation.SaltedJoin salted, List<String> lines) {
    Relation.Join join = salted.join();
    String left = join.left() + "_salted";
    String right = join.right() + "_copied";
    lines.add(
        assignment(
            left,
            List.of(
                join.left(),
                withColumn(Relation.SALT, salted.salting().sql(new KeyTests(join.on().left()))))));
    lines.add(assignment(right, List.of(join.right(), withColumn(Relation.SALT, salted.copies()))));
    String joined =
        join.on().byName()
            ? joinUsing(
                right, names(join.on().left()) + ", " + quoted(Relation.SALT), join.type(), false)
            : joinWhere(
                right,
                join.on().condition() + " AND l." + Relation.SALT + " = r." + Relation.SALT,
                join.type(),
                false);
    return List.of(left, joined, call("drop", quoted(Relation.SALT)));
  }

  private String join(String right, Relation.On on, JoinType type, boolean broadcast) {
    return on.byName()
        ? joinUsing(right, names(on.left()), type, broadcast)
        : joinWhere(right, on.condition(), type, broadcast);
  }

  private String joinUsing(String right, String names, JoinType type, boolean broadcast) {
    return joinCall(right, dialect.list.formatted(names), type, broadcast);
  }

  private static String joinWhere(
      String right, String condition, JoinType type, boolean broadcast) {
    return call("alias", quoted("l"))
        + joinCall(right + call("alias", quoted("r")), expr(condition), type, broadcast);
  }

  private static String joinCall(String right, String on, JoinType type, boolean broadcast) {
    return call(
        "join",
        broadcast ? "broadcast(" + right + ")" : right,
        on,
        quoted(type.name().replace("_OUTER", "").toLowerCase(Locale.ROOT)));
  }

  /** In brackets where it is long, since then both languages read on over line ends. */
  private String assignment(String name, List<String> chain) {
    String start = dialect.declaration + name + " = ";
    String oneLine = start + String.join("", chain);
    return oneLine.length() <= LONGEST_LINE && !oneLine.contains("\n")
        ? oneLine
        : start + "(" + String.join("\n    ", chain) + ")";
  }

  private static String withColumn(String name, String sql) {
    String value = expr(sql);
    return ".withColumn("
        + quoted(name)
        + (value.length() > LONGEST_LINE - 32 ? ",\n        " : ", ")
        + value
        + ")";
  }

  private static String columns(List<Named> columns) {
    List<String> each = columns.stream().map(column -> expr(column.aliased())).toList();
    String oneLine = String.join(", ", each);
    return oneLine.length() <= LONGEST_LINE - 16
        ? oneLine
        : "\n        " + String.join(",\n        ", each);
  }

  private static String names(List<Field> fields) {
    return fields.stream().map(field -> quoted(field.name())).collect(joining(", "));
  }

  private static String call(String method, String... arguments) {
    return "." + method + "(" + String.join(", ", arguments) + ")";
  }

  private static String expr(String sql) {
    return "expr(" + quoted(sql) + ")";
  }

  /** A JSON string is a string in both languages, with the same escapes. */
  static String quoted(String text) {
    return new TextNode(text).toString();
  }
}
