package skewlab.recipes;

import java.util.List;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.KeySelection;
import skewlab.fixes.Operation;
import skewlab.recipes.RecipeBuilder.Keyed;
import skewlab.recipes.Relation.Named;
import skewlab.shuffle.JoinType;

/** The steps of a join, with its keys split off or salted. */
final class JoinSteps {
  private final Steps steps;
  private final Operation operation;
  private final FixPlan plan;

  JoinSteps(Steps steps, Operation operation, FixPlan plan) {
    this.steps = steps;
    this.operation = operation;
    this.plan = plan;
  }

  void add(Keyed left, Keyed right) {
    Relation.On on = new Relation.On(left.keys(), right.keys(), operation.nullsMatch());
    if (operation == Operation.NOT_IN) {
      steps.add(
          Recipe.RESULT,
          "Spark broadcasts the subquery by itself.",
          new Relation.NotIn(left.table(), right.table(), on));
    } else if (plan.uses(Fix.SPLIT_KEYS)) {
      addSplit(left, right, on);
    } else {
      addMainJoin(Recipe.RESULT, left.table(), right.table(), on);
    }
  }

  private String addMainJoin(String name, String left, String right, Relation.On on) {
    Relation.Join join =
        new Relation.Join(left, right, operation.joinType(), on, plan.uses(Fix.BROADCAST));
    return plan.uses(Fix.SALT)
        ? steps.add(
            name,
            "Each salted row gets one salt, and its matches get a copy for every salt.",
            new Relation.SaltedJoin(join, plan.salting()))
        : steps.add(name, "", join);
  }

  private void addSplit(Keyed left, Keyed right, Relation.On on) {
    KeySelection split = plan.split();
    KeySelection matchable =
        operation.nullsMatch() ? split : new KeySelection(false, split.values());
    boolean matchesNothing = matchable.equals(KeySelection.NONE);
    JoinType type = operation.joinType();

    String aside =
        steps.add(
            "aside",
            "These rows go round the shuffle. The input is read again, so it must be repeatable.",
            new Relation.Filter(left.table(), split.test(left.tests())));
    String matches =
        steps.add(
            "matches",
            matchesNothing ? "A null key matches nothing, so only the columns are needed." : "",
            new Relation.Filter(right.table(), matchable.test(right.tests())));
    // A broadcast side cannot keep its unmatched rows. The main join keeps them instead.
    JoinType asideType =
        type == JoinType.FULL_OUTER
            ? JoinType.LEFT_OUTER
            : type == JoinType.RIGHT_OUTER ? JoinType.INNER : type;
    String asideJoined =
        steps.add("aside_joined", "", new Relation.Join(aside, matches, asideType, on, true));

    String rest =
        steps.add("rest", "", new Relation.Filter(left.table(), split.negatedTest(left.tests())));
    String restRight = right.table();
    if (type.keepsUnmatched(JoinType.Side.RIGHT) && !matchesNothing) {
      List<Named> keys = left.keys().stream().map(key -> new Named(key.sql(), key.name())).toList();
      String asideKeys =
          steps.add(
              "aside_keys",
              "Rows that matched above must not come out again as unmatched.",
              new Relation.Aggregate(aside, keys, List.of()));
      restRight =
          steps.add(
              "unmatched",
              "",
              new Relation.Join(right.table(), asideKeys, JoinType.LEFT_ANTI, on.swapped(), true));
    }
    steps.add(
        Recipe.RESULT,
        "",
        new Relation.Union(addMainJoin("rest_joined", rest, restRight, on), asideJoined));
  }
}
