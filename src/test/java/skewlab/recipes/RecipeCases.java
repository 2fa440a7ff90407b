package skewlab.recipes;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.KeySelection;
import skewlab.fixes.Operation;
import skewlab.fixes.OtherSide;
import skewlab.fixes.Safety;
import skewlab.fixes.Salting;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.Salt;
import skewlab.shuffle.AqeSettings;
import skewlab.shuffle.SqlText;

/**
 * Every operation with every fix that is called safe for it, over tables that have null, repeated
 * and unmatched keys on both sides. Each case has the operation as a plain query to compare with.
 */
final class RecipeCases {
  private static final String ODD_KEY = "it's a \"key\".`x`\n$y";
  private static final String ODD_COLUMN = "select";
  private static final String ODD_VALUE = "'); DROP \\ \"\"\" ${x}\n-- \\u0041 é😀";

  /** Hot: NULL, 'whale' with two matches, 'UNKNOWN' with none. 'only-right' is hot but absent. */
  private static final String LEFT_KEY =
      "CASE WHEN id % 10 < 3 THEN NULL WHEN id % 10 < 5 THEN 'whale' WHEN id % 10 = 5 THEN"
          + " 'UNKNOWN' ELSE concat('c', id % 23) END";

  private static final String RIGHT_KEY =
      "CASE WHEN id < 2 THEN NULL WHEN id < 4 THEN 'whale' WHEN id = 4 THEN 'only-right' ELSE"
          + " concat('c', 10 + id % 17) END";

  /** The tables' queries by their names. */
  static final Map<String, String> TABLES =
      Map.of(
          "orders",
          "SELECT id, "
              + LEFT_KEY
              + " AS k, if(id % 7 = 0, NULL, CAST(id % 13 / 3 AS DECIMAL(7, 2))) AS amount, if(id %"
              + " 11 = 0, NULL, id % 2) AS region FROM (SELECT id % 200 AS id FROM range(0, 240, 1,"
              + " 2))",
          "customers",
          "SELECT "
              + RIGHT_KEY
              + " AS k, id AS tier, if(id = 3, NULL, if(id < 2, 0, id % 2)) AS region FROM range(0,"
              + " 30, 1, 1)",
          "lookup",
          "SELECT " + RIGHT_KEY + " AS code, id AS tier FROM range(2, 30, 1, 1)",
          "odd_data",
          "SELECT id AS `select`, replace("
              + LEFT_KEY
              + ", 'whale', "
              + SqlText.string(ODD_VALUE)
              + ") AS "
              + SqlText.identifier(ODD_KEY)
              + " FROM range(0, 60, 1, 2)",
          "class_data",
          "SELECT replace("
              + RIGHT_KEY
              + ", 'whale', "
              + SqlText.string(ODD_VALUE)
              + ") AS "
              + SqlText.identifier(ODD_KEY)
              + " FROM range(0, 30, 1, 1)");

  /** {@code usingQuery} is the same operation with a join's keys merged, as DataFrames give it. */
  record Case(String name, Recipe recipe, String query, String usingQuery) {
    @Override
    public String toString() {
      return name;
    }
  }

  private record Setup(
      String name,
      String table,
      List<Field> keys,
      List<KeyValue> hot,
      String other,
      List<Field> otherKeys,
      Field salt,
      Field measure) {}

  private static final Field ID = Field.column("id", "BIGINT");
  private static final Field K = Field.column("k", "STRING");
  private static final Field REGION = Field.column("region", "BIGINT");
  private static final Field AMOUNT = Field.column("amount", "DECIMAL(7,2)");
  private static final List<KeyValue> HOT =
      List.of(
          KeyValue.allNull(1),
          KeyValue.of("whale"),
          KeyValue.of("UNKNOWN"),
          KeyValue.of("only-right"));
  private static final Setup PLAIN =
      new Setup("", "orders", List.of(K), HOT, "customers", List.of(K), ID, AMOUNT);
  private static final Setup RENAMED =
      new Setup(
          ", keys named apart",
          "orders",
          List.of(K),
          HOT,
          "lookup",
          List.of(Field.column("code", "STRING")),
          ID,
          AMOUNT);
  private static final Setup TWO_COLUMNS =
      new Setup(
          ", two key columns",
          "orders",
          List.of(K, REGION),
          List.of(KeyValue.of(null, "0"), KeyValue.of("whale", "0"), KeyValue.of("whale", null)),
          "customers",
          List.of(K, REGION),
          ID,
          AMOUNT);
  private static final Setup EXPRESSION =
      new Setup(
          ", an expression as key",
          "orders",
          List.of(new Field("upper(k)", "STRING", true)),
          List.of(KeyValue.of("WHALE")),
          "customers",
          List.of(new Field("upper(k)", "STRING", true)),
          ID,
          AMOUNT);
  private static final Setup ODD =
      new Setup(
          ", odd names",
          "Odd data!",
          List.of(Field.column(ODD_KEY, "STRING")),
          List.of(KeyValue.allNull(1), KeyValue.of(ODD_VALUE)),
          "class",
          List.of(Field.column(ODD_KEY, "STRING")),
          Field.column(ODD_COLUMN, "BIGINT"),
          Field.column(ODD_COLUMN, "BIGINT"));

  private RecipeCases() {}

  static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    for (Operation operation : Operation.values()) {
      for (Fix fix : Fix.values()) {
        add(cases, PLAIN, operation, false, fix);
      }
    }
    add(cases, PLAIN, Operation.LEFT_JOIN, true, Fix.SALT);
    add(cases, PLAIN, Operation.AGGREGATE, true, Fix.SALT);
    add(
        cases,
        PLAIN,
        Operation.INNER_JOIN,
        false,
        Fix.AQE,
        Fix.PARTITIONS,
        Fix.DROP_NULLS,
        Fix.SPLIT_KEYS,
        Fix.SALT);
    add(cases, RENAMED, Operation.NOT_IN, false, Fix.BROADCAST);
    add(cases, TWO_COLUMNS, Operation.NOT_IN, false, Fix.BROADCAST);
    add(cases, TWO_COLUMNS, Operation.NULL_SAFE_LEFT_JOIN, false, Fix.SALT);
    for (Setup setup : List.of(RENAMED, TWO_COLUMNS, EXPRESSION, ODD)) {
      add(cases, setup, Operation.LEFT_JOIN, false, Fix.SALT);
      add(cases, setup, Operation.FULL_JOIN, false, Fix.SPLIT_KEYS);
    }
    for (Operation operation :
        List.of(
            Operation.AGGREGATE, Operation.TOP_K, Operation.WINDOW_TOTAL, Operation.REPARTITION)) {
      add(
          cases,
          ODD,
          operation,
          false,
          operation == Operation.WINDOW_TOTAL ? Fix.BROADCAST : Fix.SALT);
    }
    return cases;
  }

  private static void add(
      List<Case> cases, Setup setup, Operation operation, boolean allKeys, Fix... fixes) {
    KeyProfile profile =
        KeyProfile.estimated(
            setup.table(),
            setup.keys(),
            KeyProfile.Origin.COUNTS,
            KeyProfile.Size.ofBytes(240, 2400),
            List.of());
    Job job =
        Job.of(operation, 3, profile)
            .measuring(setup.measure())
            .withTopK(5)
            .with(new OtherSide(setup.other(), setup.otherKeys(), 0, 0, null, Map.of()));
    // Beside a salt, one hot key is left for it.
    List<KeyValue> split =
        setup.hot().stream().filter(key -> !key.hasNull()).skip(fixes.length > 1 ? 1 : 0).toList();
    FixPlan plan =
        new FixPlan(
            Set.of(fixes),
            new AqeSettings(1.5, 64, 64, true),
            5,
            KeySelection.NULLS,
            new KeySelection(true, split),
            new Salting(new Salt(setup.salt(), 4), allKeys, setup.hot()));
    if (Stream.of(fixes)
        .allMatch(fix -> Safety.of(fix, job, plan).status() == Safety.Status.SAFE)) {
      String name =
          operation.id()
              + " with "
              + Stream.of(fixes).map(Fix::id).collect(joining(" and "))
              + (allKeys ? " of all keys" : "")
              + setup.name();
      Recipe recipe = Recipe.of(profile, job, plan);
      cases.add(
          new Case(
              name,
              recipe,
              query(setup, operation, recipe.inputs(), false),
              query(setup, operation, recipe.inputs(), true)));
    }
  }

  private static String query(
      Setup setup, Operation operation, List<String> tables, boolean using) {
    String k = Field.sql(setup.keys());
    String v = setup.measure().sql();
    String from = " FROM " + tables.get(0);
    return switch (operation) {
      case NOT_IN ->
          "SELECT *"
              + from
              + " WHERE ("
              + k
              + ") NOT IN (SELECT "
              + Field.sql(setup.otherKeys())
              + " FROM "
              + tables.get(1)
              + ")";
      case AGGREGATE ->
          "SELECT %s, count(*), min(%s), max(%2$s), sum(%2$s), avg(%2$s)%s GROUP BY %1$s"
              .formatted(k, v, from);
      case COUNT_DISTINCT -> "SELECT %s, count(DISTINCT %s)%s GROUP BY %1$s".formatted(k, v, from);
      case COLLECT_LIST ->
          "SELECT %s, collect_list(%s) AS collected%s GROUP BY %1$s".formatted(k, v, from);
      case PERCENTILE -> "SELECT %s, median(%s)%s GROUP BY %1$s".formatted(k, v, from);
      case WINDOW ->
          "SELECT *, rank() OVER (PARTITION BY %s ORDER BY %s DESC)%s".formatted(k, v, from);
      case TOP_K ->
          "SELECT * EXCEPT (n) FROM (SELECT *, rank() OVER (PARTITION BY %s ORDER BY %s DESC) AS n%s) WHERE n <= 5"
              .formatted(k, v, from);
      case WINDOW_TOTAL -> "SELECT *, sum(%s) OVER (PARTITION BY %s)%s".formatted(v, k, from);
      case WRITE -> "SELECT id, amount, region, k" + from;
      case WHOLE_GROUPS, REPARTITION -> "SELECT *" + from;
      default -> join(setup, operation, tables, using);
    };
  }

  private static String join(Setup setup, Operation operation, List<String> tables, boolean using) {
    boolean computed = setup.keys().get(0).expression();
    List<String> sides =
        tables.stream()
            .map(table -> computed ? "(SELECT *, upper(k) AS key_1 FROM " + table + ")" : table)
            .toList();
    List<Field> left = computed ? List.of(Field.column("key_1", "")) : setup.keys();
    List<Field> right = computed ? left : setup.otherKeys();
    String condition =
        using && !operation.nullsMatch() && left.equals(right)
            ? "USING (" + Field.sql(left) + ")"
            : IntStream.range(0, left.size())
                .mapToObj(
                    i ->
                        "a."
                            + left.get(i).sql()
                            + (operation.nullsMatch() ? " <=> b." : " = b.")
                            + right.get(i).sql())
                .collect(joining(" AND ", "ON ", ""));
    return "SELECT * FROM "
        + sides.get(0)
        + " a "
        + operation.joinType().name().replace('_', ' ')
        + " JOIN "
        + sides.get(1)
        + " b "
        + condition;
  }
}
