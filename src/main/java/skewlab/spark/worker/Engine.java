package skewlab.spark.worker;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import skewlab.base.Progress;
import skewlab.keys.Residues;
import skewlab.recipes.Trial;

/**
 * The few things that the worker needs beyond Spark's portable API, so that all its other code
 * would run on any kind of session.
 */
interface Engine {
  String HASH = "shuffle_hash";

  /** UTC is as most clusters run, and makes a profile the same on every laptop. */
  Map<String, String> SESSION_SETTINGS =
      Map.of("spark.sql.session.timeZone", "UTC", "spark.sql.variable.substitute", "false");

  SparkSession session();

  /** Names the work that the next jobs do, and reports their tasks as its progress. */
  void step(String name, Progress progress);

  void cancelJobs();

  /** Returns when no task is running. */
  void awaitTasks();

  /** Throws Spark's syntax error if this is no statement. Runs nothing. */
  void parse(String sql);

  /**
   * Adds the shuffle's own hash by this modulus, as {@link #HASH}. SQL's hash() differs from it on
   * collated strings.
   */
  Dataset<Row> withShuffleHash(Dataset<Row> rows, List<Column> columns, int modulus);

  static Dataset<Row> withHash(Dataset<Row> rows, Column hash, int modulus) {
    return rows.withColumn(
        HASH, modulus == Residues.WHOLE_HASH ? hash : functions.pmod(hash, functions.lit(modulus)));
  }

  /** The compressed bytes that a shuffle writes for each of these rows. */
  double bytesPerRow(Dataset<Row> rows);

  /** Runs a query whose one column is a hash of each result row. */
  Trial.Run measure(Dataset<Row> rowHashes);
}
