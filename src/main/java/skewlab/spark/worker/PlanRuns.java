package skewlab.spark.worker;

import static java.util.Objects.requireNonNullElse;

import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SQLExecution;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.adaptive.AQEShuffleReadExec;
import org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec;
import org.apache.spark.sql.execution.adaptive.QueryStageExec;
import org.apache.spark.sql.execution.exchange.ShuffleExchangeExec;
import skewlab.recipes.Trial;

/** Runs a physical plan in this process, and reads back the very shuffle that it made. */
final class PlanRuns {
  private PlanRuns() {}

  /** The query has one column, a long. */
  static Trial.Run measure(QueryExecution query) {
    return SQLExecution.withNewExecutionId(
        query,
        scala.Option.empty(),
        () -> {
          long start = System.nanoTime();
          List<long[]> sums =
              query.toRdd().toJavaRDD().mapPartitions(PlanRuns::countAndSum).collect();
          long millis = (System.nanoTime() - start) / 1_000_000;
          JavaRDD<InternalRow> shuffled =
              firstShuffleOfLeftSide(query.executedPlan()).execute().toJavaRDD();
          List<Long> partitionRows = shuffled.mapPartitions(PlanRuns::count).collect();
          return new Trial.Run(
              millis,
              sums.stream().mapToLong(sum -> sum[0]).sum(),
              sums.stream().mapToLong(sum -> sum[1]).sum(),
              partitionRows);
        });
  }

  /** The reader of the lowest shuffle on the way down the first children, or else the leaf. */
  private static SparkPlan firstShuffleOfLeftSide(SparkPlan root) {
    SparkPlan reader = null;
    boolean belowAdaptiveRead = false;
    SparkPlan node = root;
    while (true) {
      if (node instanceof AQEShuffleReadExec) {
        reader = node;
        belowAdaptiveRead = true;
      } else if (node instanceof ShuffleExchangeExec) {
        reader = belowAdaptiveRead ? reader : node;
        belowAdaptiveRead = false;
      }
      if (node instanceof AdaptiveSparkPlanExec adaptive) {
        node = adaptive.executedPlan();
      } else if (node instanceof QueryStageExec stage) {
        node = stage.plan();
      } else if (node.children().nonEmpty()) {
        node = node.children().head();
      } else {
        return requireNonNullElse(reader, node);
      }
    }
  }

  private static Iterator<long[]> countAndSum(Iterator<InternalRow> rows) {
    long[] totals = new long[2];
    rows.forEachRemaining(
        row -> {
          totals[0]++;
          totals[1] += row.getLong(0);
        });
    return List.of(totals).iterator();
  }

  private static Iterator<Long> count(Iterator<InternalRow> rows) {
    long count = 0;
    for (; rows.hasNext(); rows.next()) {
      count++;
    }
    return List.of(count).iterator();
  }
}
