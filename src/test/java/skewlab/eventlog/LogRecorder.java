package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.io.FileUtils;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

/**
 * Records the bundled sample and the logs in src/test/resources/logs/recorded, by running real
 * Spark jobs whose trouble is known by construction. It is not a test: docs/logs.md says how to run
 * it.
 */
public final class LogRecorder {
  private static final Path SAMPLE = Path.of("src/main/resources/skewlab/sample");
  private static final Path RECORDED = Path.of("src/test/resources/logs/recorded");
  private static final String LEFT_JOIN =
      "SELECT o.*, c.plan, %s FROM orders o LEFT JOIN customers c ON o.customer_id = c.customer_id";
  private static final String SALTED_JOIN =
      """
      SELECT o.* EXCEPT (salt), c.plan, fraud_score(order_id) AS score
      FROM (SELECT *, if(customer_id IS NULL OR customer_id = 'C-0000001', pmod(xxhash64(order_id), 480), 0) AS salt FROM orders) o
      LEFT JOIN (SELECT *, explode(sequence(0L, if(customer_id = 'C-0000001', 479L, 0L))) AS salt FROM customers) c
      ON o.customer_id = c.customer_id AND o.salt = c.salt
      """;
  private static final Map<String, String> SAMPLE_CLUSTER =
      Map.of("spark.master", "local[12]", "spark.sql.shuffle.partitions", "200");
  private static final Map<String, String> EAGER_AQE =
      Map.of(
          "spark.sql.adaptive.enabled", "true",
          "spark.sql.adaptive.skewJoin.skewedPartitionThresholdInBytes", "2m",
          "spark.sql.adaptive.advisoryPartitionSizeInBytes", "2m");
  private static final AtomicReferenceArray<List<String>> LIVE = new AtomicReferenceArray<>(40_000);

  private final Path folder;

  private LogRecorder(Path folder) {
    this.folder = folder;
  }

  /** Takes the names of the logs to record. */
  public static void main(String[] names) throws IOException {
    Path folder = Files.createTempDirectory("recorder");
    try {
      LogRecorder recorder = new LogRecorder(folder);
      recorder.writeTables();
      for (String name : names) {
        recorder.record(name);
      }
    } finally {
      FileUtils.deleteQuietly(folder.toFile());
    }
  }

  private void record(String name) throws IOException {
    switch (name) {
      case "nightly-orders" ->
          record(
              SAMPLE,
              name,
              SAMPLE_CLUSTER,
              spark -> run(spark, LEFT_JOIN.formatted("fraud_score(order_id) AS score")));
      case "nightly-orders-salted" ->
          record(SAMPLE, name, SAMPLE_CLUSTER, spark -> run(spark, SALTED_JOIN));
      case "spill" ->
          record(
              RECORDED,
              name,
              memory(60),
              spark -> run(spark, LEFT_JOIN.formatted("sha2(receipt, 512)")));
      case "gc-pressure" ->
          record(
              RECORDED,
              name,
              Map.of(),
              spark -> run(spark, "SELECT hoard(id) FROM (FROM range(240000) DISTRIBUTE BY id)"));
      case "failed-hot-task" -> record(RECORDED, name, memory(40), LogRecorder::overfillHashTable);
      case "stage-retry" ->
          record(
              RECORDED,
              name,
              Map.of(),
              spark -> run(spark, LEFT_JOIN.formatted("lose_a_map_output(order_id)")));
      case "many-partitions" -> record(RECORDED, name, EAGER_AQE, LogRecorder::hideSizes);
      case "aqe-limits" -> record(RECORDED, name, EAGER_AQE, LogRecorder::defeatAqe);
      case "key-types" -> record(RECORDED, name, Map.of(), LogRecorder::shuffleEachType);
      case "many-joins" -> record(RECORDED, name, EAGER_AQE, LogRecorder::joinManyTimes);
      default -> throw new IllegalArgumentException("No such recording: " + name);
    }
  }

  private static Map<String, String> memory(int megabytes) {
    return Map.of(
        "spark.testing.memory", String.valueOf(megabytes << 20),
        "spark.testing.reservedMemory", "0",
        "spark.buffer.pageSize", "1m");
  }

  /** The hot partition is on the build side of a hash join, which cannot spill. */
  private static void overfillHashTable(SparkSession spark) {
    try {
      run(
          spark,
          "SELECT /*+ SHUFFLE_HASH(o) */ * FROM orders o JOIN customers c"
              + " ON coalesce(o.customer_id, 'UNKNOWN') = c.customer_id");
      throw new IllegalStateException("The join was meant to run out of memory");
    } catch (Exception failure) {
      if (!(failure instanceof SparkException)) {
        throw failure;
      }
    }
  }

  private static void hideSizes(SparkSession spark) {
    spark.conf().set("spark.sql.shuffle.partitions", "2001");
    run(spark, LEFT_JOIN.formatted("sha2(receipt, 512)"));
  }

  /** AQE logs the whole plan again after each stage, so this log is mostly plans. */
  private static void joinManyTimes(SparkSession spark) {
    spark.conf().set("spark.sql.shuffle.partitions", "2");
    String joins =
        IntStream.rangeClosed(1, 12)
            .mapToObj(
                i ->
                    String.format(
                        " LEFT JOIN (SELECT order_id + %1$d AS id, count(*) AS orders_%1$d,"
                            + " sum(order_id) AS sum_%1$d FROM orders WHERE order_id %% 97 = %1$d"
                            + " GROUP BY 1) t%1$d ON t%1$d.id = length(plan) + %1$d",
                        i))
            .collect(joining());
    run(spark, "SELECT * FROM customers" + joins);
  }

  private static void defeatAqe(SparkSession spark) {
    String join = " o LEFT JOIN customers c ON o.customer_id = c.customer_id";
    run(spark, "one mapper", "SELECT * FROM (SELECT /*+ COALESCE(1) */ * FROM orders)" + join);
    run(spark, "by hand", "SELECT * FROM (FROM orders DISTRIBUTE BY customer_id)" + join);
    run(spark, "one task", "SELECT *, row_number() OVER (ORDER BY receipt) FROM orders");
    run(
        spark,
        "three keys",
        "SELECT *, row_number() OVER (PARTITION BY order_id % 3 ORDER BY receipt) FROM orders");
  }

  private static void shuffleEachType(SparkSession spark) {
    spark.conf().set("spark.sql.shuffle.partitions", "61");
    for (String key : List.of("day", "price", "wide_price", "ratio", "store, day")) {
      run(spark, key, "SELECT fraud_score(id) FROM (FROM typed DISTRIBUTE BY " + key + ")");
    }
    run(
        spark,
        "null-safe",
        "SELECT fraud_score(t.id), r.id FROM typed t LEFT JOIN range(9) r ON t.account <=> r.id");
  }

  private void writeTables() throws IOException {
    try (SparkSession spark = builder("tables", Map.of()).getOrCreate()) {
      for (String table : List.of("orders", "customers")) {
        spark.sql(Files.readString(SAMPLE.resolve(table + ".sql"))).write().parquet(data(table));
      }
      spark
          .sql(
              """
              SELECT id,
                if(hot, DATE '2026-03-01', date_add(DATE '1900-01-01', n)) AS day,
                CAST(if(hot, 19.9, n / 100) AS DECIMAL(9, 2)) AS price,
                CAST(if(hot, -1, n) AS DECIMAL(30, 4)) AS wide_price,
                CAST(if(hot, 0.25, n) AS DOUBLE) AS ratio,
                if(hot, 7, n) AS store,
                if(hot, NULL, id) AS account
              FROM (SELECT id, id % 2 = 0 AS hot, int(id % 30011) AS n FROM range(0, 120000, 1, 2))
              """)
          .write()
          .parquet(data("typed"));
    }
  }

  private void record(
      Path destination, String name, Map<String, String> settings, Consumer<SparkSession> job)
      throws IOException {
    Path logs = Files.createDirectories(folder.resolve("logs").resolve(name));
    String id;
    try (SparkSession spark =
        builder(name, settings)
            .config("spark.eventLog.enabled", "true")
            .config("spark.eventLog.compress", "false")
            .config("spark.eventLog.rolling.enabled", "false")
            .config("spark.eventLog.dir", logs.toString())
            .getOrCreate()) {
      id = spark.sparkContext().applicationId();
      List<String> tables =
          name.equals("key-types") ? List.of("typed") : List.of("orders", "customers");
      tables.forEach(table -> spark.read().parquet(data(table)).createOrReplaceTempView(table));
      register(spark, folder.resolve("scratch").toFile());
      job.accept(spark);
    }
    Files.createDirectories(destination);
    try (OutputStream out =
        new ZstdOutputStream(Files.newOutputStream(destination.resolve(name + ".zstd")), 19)) {
      for (String line : Files.readAllLines(logs.resolve(id))) {
        out.write((LogScrubber.scrub(line, folder) + "\n").getBytes(UTF_8));
      }
    }
  }

  private static void register(SparkSession spark, File scratch) {
    // Waits as a call to a service would, the same for every row. Waiting tasks do not compete for
    // the processor, so twelve of them behave as on twelve cores on a smaller machine.
    UDF1<Long, Long> fraudScore =
        id -> {
          if (Long.hashCode(id * 0x9E3779B97F4A7C15L) % 32 == 0) {
            LockSupport.parkNanos(3_000_000);
          }
          return id % 100;
        };
    UDF1<Long, Long> hoard =
        id -> {
          LIVE.set(
              (int) (id % LIVE.length()),
              LongStream.range(0, 200).mapToObj(Long::toString).toList());
          return id;
        };
    UDF1<Long, Long> loseAMapOutput =
        id -> {
          TaskContext task = TaskContext.get();
          if (task.stageAttemptNumber() == 0 && task.partitionId() == 20 && id % 1000 == 0) {
            FileUtils.listFiles(scratch, new String[] {"data"}, true).stream()
                .max(Comparator.comparingLong(File::length))
                .ifPresent(FileUtils::deleteQuietly);
          }
          return id;
        };
    spark.udf().register("fraud_score", fraudScore, DataTypes.LongType);
    spark.udf().register("hoard", hoard, DataTypes.LongType);
    spark.udf().register("lose_a_map_output", loseAMapOutput, DataTypes.LongType);
  }

  private SparkSession.Builder builder(String name, Map<String, String> settings) {
    SparkSession.Builder builder =
        SparkSession.builder()
            .appName(name)
            .master("local[4,2]")
            .config("spark.ui.enabled", "false")
            .config("spark.log.level", "ERROR")
            .config("spark.driver.host", "localhost")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.local.dir", folder.resolve("scratch").toString())
            .config("spark.sql.warehouse.dir", folder.resolve("tables").toString())
            .config("spark.sql.adaptive.enabled", "false")
            .config("spark.sql.autoBroadcastJoinThreshold", "-1")
            .config("spark.sql.shuffle.partitions", "50");
    settings.forEach(builder::config);
    return builder;
  }

  private static void run(SparkSession spark, String sql) {
    run(spark, "Score the orders", sql);
  }

  private static void run(SparkSession spark, String description, String sql) {
    spark.sparkContext().setJobDescription(description);
    spark.sql(sql).write().format("noop").mode("overwrite").save();
  }

  private String data(String table) {
    return folder.resolve("data").resolve(table).toString();
  }
}
