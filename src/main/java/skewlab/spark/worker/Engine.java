package skewlab.spark.worker;

import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import skewlab.base.Progress;
import skewlab.recipes.Trial;

/**
 * The few things that the worker needs beyond Spark's portable API, so that all its other code
 * would run on any kind of session.
 */
interface Engine {
  SparkSession session();

  /** Names the work that the next jobs do, and reports their tasks as its progress. */
  void step(String name, Progress progress);

  void cancelJobs();

  /** Returns when no task is running. */
  void awaitTasks();

  /** Throws Spark's syntax error if this is no statement. Runs nothing. */
  void parse(String sql);

  /** The shuffle's own hash. SQL's hash() differs from it on collated strings. */
  Column shuffleHash(List<Column> columns);

  /** Runs a query, and gives the compressed bytes that its shuffles wrote for each row. */
  double shuffledBytesPerRow(Dataset<Row> query);

  /** Runs a query whose one column is a hash of each result row. */
  Trial.Run measure(Dataset<Row> rowHashes);
}
