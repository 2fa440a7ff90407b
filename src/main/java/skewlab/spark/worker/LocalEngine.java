package skewlab.spark.worker;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

  /** The user's options may change any setting but those that keep Spark on this computer. */
  LocalEngine(Path scratch, Map<String, String> options) {
    SparkSession.Builder builder =
        SparkSession.builder()
            .appName("Skewlab")
            .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
            .config(
                "spark.sql.catalog.spark_catalog",
                "org.apache.spark.sql.delta.catalog.DeltaCatalog")
            .config("spark.databricks.delta.snapshotPartitions", 2)
            // Delta's usual log store goes round PlainFileSystem, to Hadoop's shell commands.
            .config("spark.delta.logStore.file.impl", "io.delta.storage.LocalLogStore")
            .config("spark.sql.legacy.javaCharsets", true)
            // A scan caches its counts for a few seconds, which is not worth compressing.
            .config("spark.sql.inMemoryColumnarStorage.compressed", false)
            // The first of a group-by's two hash tables, kept small enough for the processor's
            // cache.
            .config("spark.sql.codegen.aggregate.fastHashMap.capacityBit", 10)
            .config("spark.sql.shuffle.partitions", 2L * Runtime.getRuntime().availableProcessors())
            // Shuffling 200 small partitions through 200 open files each is the slow way.
            .config("spark.shuffle.sort.bypassMergeThreshold", 16);
    SESSION_SETTINGS.forEach(builder::config);
    options.forEach(builder::config);
    String master = options.getOrDefault("spark.master", "");
    session =
        builder
            .master(master.startsWith("local[") ? master : "local[*]")
            .config("spark.ui.enabled", false)
            .config("spark.ui.showConsoleProgress", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.local.dir", scratch.toString())
            .config("spark.sql.warehouse.dir", scratch.resolve("warehouse").toUri().toString())
            .config("spark.hadoop.fs.file.impl", PlainFileSystem.class.getName())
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
  public Dataset<Row> withShuffleHash(Dataset<Row> rows, List<Column> columns, int modulus) {
    return Engine.withHash(
        rows, functions.call_function(SHUFFLE_HASH, columns.toArray(Column[]::new)), modulus);
  }

  @Override
  public double bytesPerRow(Dataset<Row> rows) {
    rows.repartition(2).write().format("noop").mode("append").save();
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
