package skewlab.recipes;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import skewlab.base.Units;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.Safety;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyTests;
import skewlab.recipes.Relation.Named;
import skewlab.shuffle.AqeSettings;

/** Prepares an operation's inputs and settings, and has its steps written. */
final class RecipeBuilder {

  private final KeyProfile profile;
  private final Job job;
  private final FixPlan plan;
  private final Steps steps = new Steps();

  /** A table, and its key as plain columns. */
  record Keyed(String table, List<Field> keys) {
    KeyTests tests() {
      return new KeyTests(keys);
    }

    Keyed in(String step) {
      return new Keyed(step, keys);
    }
  }

  /** The plan has been {@link FixPlan#appliedTo} the job. */
  RecipeBuilder(KeyProfile profile, Job job, FixPlan plan) {
    this.profile = profile;
    this.job = job;
    this.plan = plan;
  }

  Recipe build() {
    List<String> inputs = new ArrayList<>(List.of(steps.claim(Variables.of(profile.name()))));
    if (job.operation().hasOtherSide()) {
      inputs.add(steps.claim(Variables.of(job.other().name())));
    }
    Keyed own = keyed(inputs.get(0), profile.columns());
    if (plan.uses(Fix.DROP_NULLS)) {
      boolean safe = Safety.of(Fix.DROP_NULLS, job, plan).status() == Safety.Status.SAFE;
      own =
          own.in(
              steps.add(
                  inputs.get(0) + "_kept",
                  safe
                      ? "These keys match nothing."
                      : "This changes the result: the rows with these keys are lost.",
                  new Relation.Filter(own.table(), plan.dropped().negatedTest(own.tests()))));
    }
    if (job.operation().hasOtherSide()) {
      new JoinSteps(steps, job.operation(), plan)
          .add(own, keyed(inputs.get(1), job.other().keys()));
    } else {
      new GroupSteps(steps, job, plan, own).add();
    }
    return new Recipe(
        inputs,
        settings(),
        steps.list(),
        job.operation() == Operation.WRITE ? own.keys() : List.of());
  }

  /** Gives each key that is an expression a column, which a join can then tell from the other's. */
  private Keyed keyed(String input, List<Field> keys) {
    String table = input;
    List<Field> columns = new ArrayList<>();
    for (Field key : keys) {
      String name = key.expression() ? "key_" + (columns.size() + 1) : key.name();
      if (key.expression()) {
        table =
            steps.add(
                input + "_keyed", "", new Relation.AddColumn(table, new Named(key.name(), name)));
      }
      columns.add(Field.column(name, key.type()));
    }
    return new Keyed(table, columns);
  }

  private Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    AqeSettings aqe = plan.aqe();
    if (plan.uses(Fix.PARTITIONS)) {
      settings.put("spark.sql.shuffle.partitions", String.valueOf(plan.morePartitions()));
    }
    if (plan.needsAqe()) {
      settings.put(AqeSettings.ENABLED, "true");
      settings.put(AqeSettings.ADVISORY, size(aqe.advisoryBytes()));
    }
    if (plan.uses(Fix.AQE)) {
      settings.put(AqeSettings.SKEW_JOIN_ENABLED, "true");
      settings.put(AqeSettings.FACTOR, Units.plain(aqe.skewedPartitionFactor()));
      settings.put(AqeSettings.THRESHOLD, size(aqe.thresholdBytes()));
      if (aqe.force()) {
        settings.put(AqeSettings.FORCE, "true");
      }
    }
    return settings;
  }

  private static String size(long bytes) {
    return bytes % (1 << 20) == 0
        ? (bytes >> 20) + "MB"
        : bytes % (1 << 10) == 0 ? (bytes >> 10) + "KB" : bytes + "B";
  }
}
