package skewlab.recipes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.keys.Field;
import skewlab.recipes.RecipeBuilder.Keyed;
import skewlab.recipes.Relation.Named;

/** The steps of an operation on one table: an aggregate, a window, a write or a repartition. */
final class GroupSteps {
  private static final Pattern DECIMAL = Pattern.compile("DECIMAL\\((\\d+),(\\d+)\\)");
  private static final int MAX_DECIMAL_DIGITS = 38;

  private final Steps steps;
  private final Job job;
  private final FixPlan plan;
  private final String table;
  private final List<Field> keys;
  private final String measure;
  private final Optional<String> salt;

  GroupSteps(Steps steps, Job job, FixPlan plan, Keyed input) {
    this.steps = steps;
    this.job = job;
    this.plan = plan;
    table = input.table();
    keys = input.keys();
    measure = job.measure().sql();
    salt = plan.uses(Fix.SALT) ? Optional.of(plan.salting().sql(input.tests())) : Optional.empty();
  }

  void add() {
    switch (job.operation()) {
      case AGGREGATE -> addAggregate();
      case COUNT_DISTINCT -> {
        Named count = new Named("count(DISTINCT " + measure + ")", "distinct_count");
        aggregate(
            List.of(count),
            List.of(count),
            List.of(again("sum", count)),
            "The salt comes from the counted column, so no value is counted twice.");
      }
      case COLLECT_LIST -> {
        Named list = new Named("collect_list(" + measure + ")", Trial.UNORDERED_COLUMN);
        aggregate(
            List.of(list),
            List.of(list),
            List.of(new Named("flatten(collect_list(" + list.name() + "))", list.name())),
            "Collect each salt's part first. The order of a list is not kept.");
      }
      case PERCENTILE ->
          result(
              new Relation.Aggregate(
                  table,
                  groups(),
                  List.of(new Named("percentile(" + measure + ", 0.5)", "median_value"))));
      case WINDOW -> result(new Relation.AddColumn(table, new Named(rank(keySql()), "key_rank")));
      case TOP_K -> {
        String candidates =
            salt.map(
                    sql ->
                        steps.add(
                            "candidates",
                            "A row in its key's top k is also in its salt's top k.",
                            new Relation.TopRows(table, rank(keySql() + ", " + sql), job.topK())))
                .orElse(table);
        result(new Relation.TopRows(candidates, rank(keySql()), job.topK()));
      }
      case WINDOW_TOTAL -> addWindowTotal();
      default ->
          result(
              plan.uses(Fix.REBALANCE)
                  ? new Relation.Rebalance(table, keys)
                  : new Relation.Repartition(table, plan.partitions(job), keys, salt));
    }
  }

  private void addAggregate() {
    Named rows = new Named("count(*)", "row_count");
    Named smallest = new Named("min(" + measure + ")", "smallest");
    Named largest = new Named("max(" + measure + ")", "largest");
    List<Named> direct = new ArrayList<>(List.of(rows, smallest, largest));
    List<Named> partial = new ArrayList<>(direct);
    List<Named> combined =
        new ArrayList<>(List.of(again("sum", rows), again("min", smallest), again("max", largest)));
    if (job.measure().mayBeNumeric()) {
      Named total = new Named("sum(" + measure + ")", "total");
      direct.addAll(List.of(total, new Named("avg(" + measure + ")", "average")));
      partial.addAll(List.of(total, new Named("count(" + measure + ")", "value_count")));
      combined.addAll(
          List.of(
              again("sum", total),
              new Named(typedAsAverage("sum(total) / nullif(sum(value_count), 0)"), "average")));
    }
    aggregate(
        direct,
        partial,
        combined,
        "Aggregate each salt first. An average travels as its sum and its count.");
  }

  /** Spark's avg of a decimal has four more digits, and a quotient of sums has many more. */
  private String typedAsAverage(String quotient) {
    Matcher decimal = DECIMAL.matcher(job.measure().type());
    if (!decimal.matches()) {
      return quotient;
    }
    IntUnaryOperator widened =
        group -> Math.min(MAX_DECIMAL_DIGITS, Integer.parseInt(decimal.group(group)) + 4);
    return "CAST("
        + quotient
        + " AS DECIMAL("
        + widened.applyAsInt(1)
        + ", "
        + widened.applyAsInt(2)
        + "))";
  }

  private void aggregate(
      List<Named> direct, List<Named> partial, List<Named> combined, String comment) {
    if (salt.isEmpty()) {
      result(new Relation.Aggregate(table, groups(), direct));
      return;
    }
    List<Named> salted =
        Stream.concat(groups().stream(), Stream.of(new Named(salt.get(), Relation.SALT))).toList();
    result(
        new Relation.Aggregate(
            steps.add("per_salt", comment, new Relation.Aggregate(table, salted, partial)),
            groups(),
            combined));
  }

  private void addWindowTotal() {
    Named total =
        new Named((job.measure().mayBeNumeric() ? "sum(" : "count(") + measure + ")", "key_total");
    if (plan.uses(Fix.BROADCAST)) {
      String totals =
          steps.add(
              "totals",
              "One row a key. <=> gives the null key its total too.",
              new Relation.Aggregate(table, groups(), List.of(total)));
      result(new Relation.LookUp(table, totals, new Relation.On(keys, keys, true), total.name()));
    } else {
      result(
          new Relation.AddColumn(
              table,
              new Named(total.sql() + " OVER (PARTITION BY " + keySql() + ")", total.name())));
    }
  }

  /** Not row_number, which picks among ties at random and so has no one right answer. */
  private String rank(String partitionBy) {
    return "rank() OVER (PARTITION BY " + partitionBy + " ORDER BY " + measure + " DESC)";
  }

  private static Named again(String function, Named partial) {
    return new Named(function + "(" + partial.name() + ")", partial.name());
  }

  private List<Named> groups() {
    return keys.stream().map(key -> new Named(key.sql(), key.name())).toList();
  }

  private String keySql() {
    return Field.sql(keys);
  }

  private void result(Relation relation) {
    steps.add(Recipe.RESULT, "", relation);
  }
}
