package skewlab.recipes;

import java.util.List;
import java.util.Map;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;

/** A job's operation with a plan's fixes, ready to be written in any language. */
public final class Recipe {
  static final String RESULT = "result";

  /** The comment is ours, never the user's text, which could break out of it. */
  record Step(String name, String comment, Relation relation) {}

  private final List<String> inputs;
  private final Map<String, String> settings;
  private final List<Step> steps;
  private final List<Field> writtenBy;

  Recipe(
      List<String> inputs, Map<String, String> settings, List<Step> steps, List<Field> writtenBy) {
    this.inputs = inputs;
    this.settings = settings;
    this.steps = steps;
    this.writtenBy = writtenBy;
  }

  /** With no fix on, this is the operation as it runs today. */
  public static Recipe of(KeyProfile profile, Job job, FixPlan plan) {
    return new RecipeBuilder(profile, job, plan.appliedTo(job)).build();
  }

  public String code(Language language) {
    return switch (language) {
      case PYSPARK -> new DataFrameCode(DataFrameCode.Dialect.PYTHON).write(this);
      case SCALA -> new DataFrameCode(DataFrameCode.Dialect.SCALA).write(this);
      case SQL -> SqlCode.script(this);
    };
  }

  /** The names under which the code expects this side's table, and then the other side's. */
  public List<String> inputs() {
    return inputs;
  }

  Map<String, String> settings() {
    return settings;
  }

  /** The last is called {@link #RESULT}. */
  List<Step> steps() {
    return steps;
  }

  /** The columns that the result is written in folders by; empty if it is not written. */
  List<Field> writtenBy() {
    return writtenBy;
  }
}
