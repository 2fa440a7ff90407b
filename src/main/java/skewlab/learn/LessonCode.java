package skewlab.learn;

import java.util.Set;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Operation;
import skewlab.keys.KeyProfile;
import skewlab.recipes.Language;
import skewlab.recipes.Recipe;
import skewlab.shuffle.AdaptiveReads;

/**
 * An experiment as a whole PySpark program: its tables, the Fix lab's code, and a count per task.
 */
final class LessonCode {
  private static final String ADAPTIVE = "adaptive.";

  /** Those whose result has a row for each row that was shuffled, in the task that read it. */
  private static final Set<Operation> KEEP_THEIR_ROWS =
      Set.of(
          Operation.INNER_JOIN,
          Operation.LEFT_JOIN,
          Operation.RIGHT_JOIN,
          Operation.FULL_JOIN,
          Operation.SEMI_JOIN,
          Operation.WINDOW,
          Operation.WRITE,
          Operation.REPARTITION);

  private final TableExperiment experiment;
  private final boolean adaptive;

  /** The generated table's bytes over the job's, by which AQE's sizes shrink too. */
  private final double shrunk;

  private final FixPlan plan;
  private final Recipe recipe;

  LessonCode(TableExperiment experiment) {
    this.experiment = experiment;
    FixPlan wanted = experiment.wanted;
    adaptive = wanted.needsAqe();
    KeyProfile profile = experiment.preview.profile();
    shrunk = profile.size().shuffleBytes() / (double) experiment.job.size().shuffleBytes();
    plan = wanted.with(wanted.aqe().scaledBy(shrunk));
    recipe = Recipe.of(profile, experiment.job, plan);
  }

  /** The session and the tables, for a lesson's own code to go on from. */
  String setUp() {
    StringBuilder code =
        new StringBuilder(
                """
                from pyspark.sql import SparkSession
                from pyspark.sql.functions import broadcast, expr, spark_partition_id

                spark = SparkSession.builder.getOrCreate()
                """)
            .append(set("shuffle.partitions", experiment.job.partitions()))
            .append(set("autoBroadcastJoinThreshold", -1))
            .append(set(ADAPTIVE + "enabled", adaptive))
            .append(adaptive ? adaptiveSettings() : "")
            .append('\n');
    if (experiment.countCertainty() != Certainty.EXACT) {
      code.append("# A model of the job's ")
          .append(Setting.ROWS.format(experiment.settings))
          .append(" rows, with the same shares.\n");
    }
    code.append(
        table(
            recipe.inputs().get(0),
            experiment.table.sql(experiment.settings.get(Setting.MAP_TASKS), adaptive)));
    if (experiment.job.operation().hasOtherSide()) {
      code.append(
          table(
              recipe.inputs().get(1),
              experiment.table.valuesOf(experiment.key().name()).distinctValuesSql()));
    }
    return code.toString();
  }

  String program() {
    String operation = recipe.code(Language.PYSPARK).replaceFirst("^from pyspark.*\n+", "");
    String ending =
        KEEP_THEIR_ROWS.contains(experiment.job.operation())
            ? """
            # The checkpoint keeps Spark from skipping work that a count would not need.
            tasks = result.localCheckpoint().groupBy(spark_partition_id()).count()
            rows_per_task = dict(tasks.collect())
            print("Largest tasks:", sorted(rows_per_task.values(), reverse=True)[:8])
            """
            : "result.explain()\nresult.show(5)\n";
    if (plan.uses(Fix.AQE) && experiment.job.environment().keyUsedAgain()) {
      ending = "result.groupBy(" + quoted(experiment.key().name()) + ").count().show(5)\n";
    }
    return setUp() + "\n" + operation + "\n" + ending;
  }

  private String adaptiveSettings() {
    String note =
        shrunk == 1
            ? ""
            : "# This table stands for one of "
                + Units.bytes((double) experiment.job.size().shuffleBytes())
                + ", so AQE's sizes are scaled to match.\n";
    FixPlan applied = experiment.preview.plan();
    if (applied.needsAqe()) {
      return note
          + set(
              ADAPTIVE + "coalescePartitions.minPartitionNum", experiment.job.environment().cores())
          + set(
              ADAPTIVE + "coalescePartitions.minPartitionSize",
              Math.max(1, Math.round(AdaptiveReads.MIN_PARTITION_BYTES * shrunk)));
    }
    // The recipe leaves out a fix that cannot work, but here Spark is to show that it cannot.
    return note
        + set(ADAPTIVE + "skewJoin.skewedPartitionThresholdInBytes", plan.aqe().thresholdBytes())
        + set(ADAPTIVE + "advisoryPartitionSizeInBytes", plan.aqe().advisoryBytes())
        + set(ADAPTIVE + "coalescePartitions.enabled", false);
  }

  private static String set(String name, Object value) {
    return "spark.conf.set("
        + quoted("spark.sql." + name)
        + ", "
        + quoted(String.valueOf(value))
        + ")\n";
  }

  private static String quoted(String plainText) {
    return '"' + plainText + '"';
  }

  private static String table(String variable, String sql) {
    return variable
        + " = spark.sql(\"\"\"\n"
        + sql.replace("\\", "\\\\").replace("\"", "\\\"").indent(4)
        + "\"\"\")\n";
  }
}
