package skewlab.recipes;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import skewlab.fixes.Salting;
import skewlab.keys.Field;
import skewlab.keys.KeyTests;
import skewlab.keys.KeyValue;
import skewlab.shuffle.JoinType;
import skewlab.shuffle.SqlText;

/**
 * One step of a rewrite, in no language yet. Inputs are the names of tables or earlier steps, and
 * all conditions and values are Spark SQL, which every language can embed.
 */
sealed interface Relation {
  /** The helper column of a salted step. It never reaches the result. */
  String SALT = "skew_salt";

  record Named(String sql, String name) {
    String aliased() {
      String identifier = SqlText.identifier(name);
      return sql.equals(identifier) ? sql : sql + " AS " + identifier;
    }
  }

  record Filter(String input, String condition) implements Relation {}

  record AddColumn(String input, Named column) implements Relation {}

  /** The keys of the two sides, pair by pair. The sides are called l and r. */
  record On(List<Field> left, List<Field> right, boolean nullsMatch) {
    String condition() {
      return IntStream.range(0, left.size())
          .mapToObj(
              i ->
                  "l."
                      + left.get(i).sql()
                      + (nullsMatch ? " <=> " : " = ")
                      + "r."
                      + right.get(i).sql())
          .collect(joining(" AND "));
    }

    On swapped() {
      return new On(/* left= */ right, /* right= */ left, nullsMatch);
    }

    /** Whether a list of column names says the same. */
    boolean byName() {
      return !nullsMatch
          && left.stream()
              .map(Field::name)
              .toList()
              .equals(right.stream().map(Field::name).toList());
    }
  }

  record Join(String left, String right, JoinType type, On on, boolean broadcastRight)
      implements Relation {}

  /** A join whose left rows have a salt, and whose right rows have a copy for each salt. */
  record SaltedJoin(Join join, Salting salting) implements Relation {
    /**
     * The generator of a right row's salts. A null key needs no copies where it matches nothing.
     */
    String copies() {
      String zero = salting.salt().literal(0);
      String all =
          "sequence(" + zero + ", " + salting.salt().literal(salting.salt().count() - 1) + ")";
      List<KeyValue> copied =
          salting.keys().stream().filter(key -> join.on().nullsMatch() || !key.hasNull()).toList();
      if (salting.allKeys()) {
        return "explode(" + all + ")";
      }
      return copied.isEmpty()
          ? zero
          : "explode(if("
              + new KeyTests(join.on().right()).isOneOf(copied)
              + ", "
              + all
              + ", array("
              + zero
              + ")))";
    }
  }

  /** The left rows, each with one column from its match in a broadcast table. */
  record LookUp(String left, String right, On on, String column) implements Relation {}

  record NotIn(String left, String right, On on) implements Relation {
    /** True where SQL's three-valued comparison is not false, which is what rules a row out. */
    String mayMatch() {
      return IntStream.range(0, on.left().size())
          .mapToObj(i -> "l." + on.left().get(i).sql() + " = r." + on.right().get(i).sql())
          .map(equal -> "(" + equal + " OR isnull(" + equal + "))")
          .collect(joining(" AND "));
    }
  }

  record Union(String first, String second) implements Relation {}

  record Aggregate(String input, List<Named> groups, List<Named> values) implements Relation {}

  /** The rows whose rank, a window function, is at most k. */
  record TopRows(String input, String rank, int k) implements Relation {}

  record Repartition(String input, int partitions, List<Field> keys, Optional<String> salt)
      implements Relation {}

  record Rebalance(String input, List<Field> keys) implements Relation {}
}
