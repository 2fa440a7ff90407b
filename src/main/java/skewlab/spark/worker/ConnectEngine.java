package skewlab.spark.worker;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connect.client.RetryPolicy;
import org.apache.spark.sql.connect.client.RetryPolicy$;
import org.apache.spark.sql.connect.client.SparkConnectClient;
import org.apache.spark.sql.functions;
import scala.Option;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.Cluster;
import skewlab.keys.Field;
import skewlab.recipes.Trial;

/** A session on a cluster, through Spark Connect. */
final class ConnectEngine implements Engine {
  /** Spark's own policy retries for ten minutes, during which the user would hear nothing. */
  private static final int RETRIES = 3;

  private static final Pattern QUERY_START =
      Pattern.compile(
          "(?is)(\\s|--[^\\n]*+|/\\*.*?\\*/)*+(\\(|(SELECT|WITH|FROM|VALUES|TABLE)\\b).*");

  private final SparkSession session;

  ConnectEngine(Cluster cluster) {
    RetryPolicy usual = RetryPolicy$.MODULE$.defaultPolicy();
    SparkConnectClient.Builder client =
        new SparkConnectClient.Builder()
            .connectionString(cluster.address())
            .userAgent("Skewlab")
            .retryPolicy(
                usual.copy(
                    Option.apply(RETRIES),
                    usual.initialBackoff(),
                    usual.maxBackoff(),
                    usual.backoffMultiplier(),
                    usual.jitter(),
                    usual.minJitterThreshold(),
                    usual.canRetry(),
                    usual.name(),
                    false,
                    Option.empty()));
    if (!cluster.token().isEmpty()) {
      client.token(cluster.token());
      if (!cluster.isLoopback()) {
        // A token never crosses a network in clear.
        client.enableSsl();
      }
    }
    session =
        new org.apache.spark.sql.connect.SparkSession.Builder().client(client.build()).create();
    SESSION_SETTINGS.forEach(session.conf()::set);
  }

  @Override
  public SparkSession session() {
    return session;
  }

  /** The JVM client hears nothing of tasks. */
  @Override
  public void step(String name, Progress progress) {
    progress.report(name + " on the cluster", Progress.UNKNOWN);
  }

  @Override
  public void cancelJobs() {
    session.interruptAll();
  }

  @Override
  public void awaitTasks() {
    // The cluster's tasks do not hold up the next request.
  }

  /** The server cannot parse without running, and a command in brackets is its syntax error. */
  @Override
  public void parse(String sql) {
    if (!QUERY_START.matcher(sql).matches()) {
      throw new BadInputException(Tables.NOT_A_QUERY);
    }
  }

  @Override
  public Dataset<Row> withShuffleHash(Dataset<Row> rows, List<Column> columns, int modulus) {
    Column[] hashed = columns.toArray(Column[]::new);
    boolean collated =
        Stream.of(rows.select(hashed).schema().fields())
            .anyMatch(field -> Field.column("", field.dataType().sql()).isCollated());
    return collated
        ? ShuffledHash.add(rows, hashed, modulus)
        : Engine.withHash(rows, functions.hash(hashed), modulus);
  }

  /** A client cannot see a shuffle's bytes. A row as text is of about the same size. */
  @Override
  public double bytesPerRow(Dataset<Row> rows) {
    return rows.selectExpr("nvl(avg(octet_length(string(struct(*)))), 0D)").first().getDouble(0);
  }

  @Override
  public Trial.Run measure(Dataset<Row> rowHashes) {
    throw new BadInputException("Fixes are checked on local Spark only.");
  }
}
