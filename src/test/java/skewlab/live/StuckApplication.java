package skewlab.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.spark.SecurityManager;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.deploy.history.FsHistoryProvider;
import org.apache.spark.deploy.history.HistoryServer;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import scala.Option;
import scala.Tuple2;

/**
 * A real application whose last join is stuck on its null keys, beside a real History Server. It
 * prints their two ports, and lives until its standard input closes.
 */
public final class StuckApplication {
  private static final int PARTITIONS = 50;
  private static final int NULL_PARTITION = 42;
  private static final CountDownLatch NEVER = new CountDownLatch(1);
  private static final String JOIN =
      "SELECT o.*, c.plan, %s(order_id) FROM orders o LEFT JOIN customers c"
          + " ON o.customer_id = c.customer_id";

  private StuckApplication() {}

  /** Takes a folder, in whose "logs" it logs, and whose "history" the History Server serves. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Thread work = new Thread(() -> run(folder));
    work.setUncaughtExceptionHandler(
        (thread, failure) -> {
          failure.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    Files.createDirectories(folder.resolve("logs"));
    work.start();
    new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(line -> {});
    Runtime.getRuntime().halt(0);
  }

  private static void run(Path folder) {
    SparkSession spark =
        SparkSession.builder()
            .appName("stuck-orders")
            .master("local[3,2]")
            .config("spark.ui.port", "0")
            .config("spark.ui.showConsoleProgress", "false")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.local.dir", folder.resolve("scratch").toString())
            .config("spark.sql.warehouse.dir", folder.resolve("tables").toString())
            .config("spark.eventLog.enabled", "true")
            .config("spark.eventLog.dir", folder.resolve("logs").toString())
            .config("spark.sql.autoBroadcastJoinThreshold", "-1")
            .config("spark.sql.shuffle.partitions", PARTITIONS)
            .getOrCreate();
    int history = startHistoryServer(folder.resolve("history"));
    table(
        spark,
        folder,
        "orders",
        "SELECT id AS order_id, if(id % 3 = 0, NULL, id % 5000) AS customer_id,"
            + " md5(string(id)) AS receipt FROM range(0, 90000, 1, 3)");
    table(spark, folder, "customers", "SELECT id AS customer_id, id % 3 AS plan FROM range(5000)");
    UDF1<Long, Long> slow =
        id -> {
          if (id % 3 == 0 && id % 1000 == 0) {
            Thread.sleep(100);
          }
          return id;
        };
    UDF1<Long, Long> stuck =
        id -> {
          if (TaskContext.getPartitionId() == NULL_PARTITION) {
            NEVER.await();
          }
          return id;
        };
    UDF1<Long, Long> busy =
        sum -> {
          for (long end = System.nanoTime() + 2_500_000_000L;
              sum == 0 && System.nanoTime() < end; ) {
            Thread.onSpinWait();
          }
          return sum;
        };
    spark.udf().register("busy", busy, DataTypes.LongType);
    spark.udf().register("slow", slow, DataTypes.LongType);
    spark.udf().register("stuck", stuck, DataTypes.LongType);

    failOnceInAnRddJob(JavaSparkContext.fromSparkContext(spark.sparkContext()));
    query(spark, "adaptive", JOIN.formatted("abs"));
    spark.conf().set("spark.sql.adaptive.enabled", "false");
    spark.sparkContext().setJobDescription("a few rows");
    spark.sql("FROM orders DISTRIBUTE BY customer_id").takeAsList(1);
    query(
        spark,
        "self-join",
        "SELECT * FROM customers a JOIN customers b ON a.customer_id = b.customer_id");
    query(
        spark,
        "window",
        "SELECT *, rank() OVER (PARTITION BY plan ORDER BY customer_id) FROM customers WHERE plan <"
            + " (SELECT count(*) FROM orders)");
    query(
        spark,
        "explosion",
        "WITH t AS (SELECT id, if(id % 20 = 0, 2, id) AS k FROM range(20000)) SELECT busy(a.id +"
            + " b.id) FROM t a JOIN t b ON a.k = b.k");
    query(spark, "slow", JOIN.formatted("slow"));
    System.out.println(spark.sparkContext().uiWebUrl().get().replaceAll(".*:", "") + " " + history);
    spark.conf().set("spark.sql.adaptive.enabled", "true");
    spark.conf().set("spark.sql.adaptive.coalescePartitions.enabled", "false");
    query(spark, "stuck", JOIN.formatted("stuck"));
  }

  private static void failOnceInAnRddJob(JavaSparkContext spark) {
    spark
        .parallelize(List.of(1, 2, 3, 4), 2)
        .mapToPair(number -> new Tuple2<>(number, number))
        .groupByKey(2)
        .foreach(
            group -> {
              if (group._1() == 1 && TaskContext.get().attemptNumber() == 0) {
                throw new IllegalStateException("no entry with password=hunter2");
              }
            });
  }

  private static void table(SparkSession spark, Path folder, String name, String sql) {
    String path = folder.resolve(name).toString();
    spark.sql(sql).write().parquet(path);
    spark.read().parquet(path).createOrReplaceTempView(name);
  }

  private static void query(SparkSession spark, String description, String sql) {
    spark.sparkContext().setJobDescription(description);
    spark.sql(sql).write().format("noop").mode("overwrite").save();
  }

  private static int startHistoryServer(Path logs) {
    SparkConf conf = new SparkConf(false).set("spark.history.fs.logDirectory", logs.toString());
    FsHistoryProvider provider = new FsHistoryProvider(conf);
    HistoryServer server =
        new HistoryServer(conf, provider, new SecurityManager(conf, Option.empty(), null), 0);
    server.bind();
    provider.start();
    return server.boundPort();
  }
}
