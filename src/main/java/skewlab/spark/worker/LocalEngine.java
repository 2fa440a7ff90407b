package skewlab.spark.worker;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.CollationAwareMurmur3Hash;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.functions;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.recipes.Trial;

/**
 * A real SparkSession in this process: on loopback, with no UI, writing only to a scratch folder.
 */
final class LocalEngine implements Engine {
  private static final String SHUFFLE_HASH = "skewlab_shuffle_hash";

  private final SparkSession session;
  private final TaskCounter tasks = new TaskCounter();

  LocalEngine(Path scratch) {
    session =
        SparkSession.builder()
            .master("local[*]")
            .appName("Skewlab")
            .config("spark.ui.enabled", false)
            .config("spark.ui.showConsoleProgress", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.local.dir", scratch.toString())
            .config("spark.sql.warehouse.dir", scratch.resolve("warehouse").toUri().toString())
            .config("spark.hadoop.fs.file.impl", PlainFileSystem.class.getName())
            // As most clusters run, and so that a profile is the same on every laptop.
            .config("spark.sql.session.timeZone", "UTC")
            .config("spark.sql.variable.substitute", false)
            .config("spark.sql.shuffle.partitions", 2L * Runtime.getRuntime().availableProcessors())
            // Shuffling 200 small partitions through 200 open files each is the slow way.
            .config("spark.shuffle.sort.bypassMergeThreshold", 16)
            .getOrCreate();
    session.sparkContext().addSparkListener(tasks);
    session
        .sessionState()
        .functionRegistry()
        .createOrReplaceTempFunction(SHUFFLE_HASH, CollationAwareMurmur3Hash::new, "java_udf");
  }

  @Override
  public SparkSession session() {
    return session;
  }

  @Override
  public void step(String name, Progress progress) {
    awaitEvents();
    tasks.startStep(name, progress);
  }

  @Override
  public void cancelJobs() {
    session.sparkContext().cancelAllJobs();
  }

  @Override
  public void awaitTasks() {
    awaitEvents();
    tasks.awaitNoneRunning();
  }

  @Override
  public void parse(String sql) {
    try {
      session.sessionState().sqlParser().parsePlan(sql);
    } catch (ParseException wrong) {
      throw new BadInputException(SparkErrors.explain(wrong), wrong);
    }
  }

  @Override
  public Column shuffleHash(List<Column> columns) {
    return functions.call_function(SHUFFLE_HASH, columns.toArray(Column[]::new));
  }

  @Override
  public double shuffledBytesPerRow(Dataset<Row> query) {
    query.write().format("noop").mode("append").save();
    awaitEvents();
    return tasks.shuffledBytesPerRow();
  }

  @Override
  public Trial.Run measure(Dataset<Row> rowHashes) {
    return PlanRuns.measure(rowHashes.queryExecution());
  }

  private void awaitEvents() {
    try {
      session.sparkContext().listenerBus().waitUntilEmpty();
    } catch (TimeoutException slow) {
      throw new IllegalStateException(slow);
    }
  }
}
