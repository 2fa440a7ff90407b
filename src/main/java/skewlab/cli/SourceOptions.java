package skewlab.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.base.SafeFiles;
import skewlab.keys.Cluster;
import skewlab.keys.DataScanner;
import skewlab.keys.DataSource;
import skewlab.keys.KeyedData;
import skewlab.keys.Pasted;
import skewlab.spark.SparkHub;
import skewlab.spark.SparkSettings;

/** The SOURCE of a command: data and its key, or a profile or table of counts. */
final class SourceOptions {
  static final String TOKEN_VARIABLE = "SKEWLAB_TOKEN";

  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description =
          "A Parquet, CSV, JSON, ORC, Avro or Delta file or folder; with --remote, a table's name.")
  @Nullable String path;

  @Option(
      names = "--sql",
      paramLabel = "QUERY",
      description = "A Spark SQL query, in place of PATH.")
  @Nullable String sql;

  @Option(
      names = "--key",
      paramLabel = "EXPRESSION",
      description = "A key column or expression. Repeat it for several, in order.")
  List<String> keys = new ArrayList<>();

  @Option(
      names = "--remote",
      paramLabel = "sc://…",
      description =
          "Scan on this Spark Connect server. Its token, if any, is in " + TOKEN_VARIABLE + ".")
  @Nullable String remote;

  @Option(
      names = "--csv",
      paramLabel = "NAME=VALUE",
      description =
          "A CSV option: sep, skipRows, encoding, header, nullValue, trim, inferSchema, or any of"
              + " Spark's.")
  Map<String, String> csvOptions = new TreeMap<>();

  @Option(
      names = "--spark-memory",
      paramLabel = "SIZE",
      description = "Local Spark's memory, such as 8GB.")
  String sparkMemory = "";

  @Option(names = "--conf", paramLabel = "NAME=VALUE", description = "An option for local Spark.")
  List<String> sparkOptions = new ArrayList<>();

  @Option(names = "--jar", paramLabel = "FILE", description = "A jar for local Spark.")
  List<String> jars = new ArrayList<>();

  @Option(
      names = "--counts",
      paramLabel = "FILE",
      description = "In place of data: a profile, or a table of top keys from show(), CSV or TSV.")
  @Nullable Path counts;

  @Option(
      names = "--total-rows",
      paramLabel = "N",
      description = "With a table of top keys: the rows of the whole table.")
  @Nullable Long totalRows;

  @Option(
      names = "--key-type",
      paramLabel = "TYPE",
      description = "With a table of top keys: string (the default), int, bigint, date and so on.")
  String keyType = "string";

  Profiled profile(SparkHub spark, int partitions) {
    if (Stream.of(path, sql, counts).filter(Objects::nonNull).count() != 1) {
      throw new BadInputException("Give one source: a PATH, --sql or --counts.");
    }
    spark.configure(
        SparkSettings.parse(sparkMemory, String.join("\n", sparkOptions), String.join("\n", jars)));
    DataScanner scanner = spark.service();
    if (counts != null) {
      return new Profiled(scanner, pasted(counts, totalRows, scanner), null);
    }
    if (keys.isEmpty()) {
      throw new BadInputException("Name the key with --key.");
    }
    DataSource source = source(spark);
    KeyedData data = new KeyedData(source, scanner.resolve(source, keys, Progress.IGNORED));
    return new Profiled(
        scanner,
        new Pasted(scanner.profile(data, partitions, Progress.IGNORED), true, List.of()),
        data);
  }

  Pasted pasted(Path file, @Nullable Long total, DataScanner scanner) {
    return Pasted.read(
        SafeFiles.readText(file),
        total == null ? OptionalLong.empty() : OptionalLong.of(total),
        keyType,
        scanner,
        Progress.IGNORED);
  }

  private DataSource source(SparkHub spark) {
    if (remote != null) {
      Cluster cluster = Cluster.of(remote, requireNonNullElse(System.getenv(TOKEN_VARIABLE), ""));
      spark.use(cluster);
      return DataSource.onCluster(cluster, requireNonNullElse(sql, path));
    }
    return sql != null
        ? DataSource.ofQuery(sql)
        : DataSource.ofTypedPath(requireNonNull(path)).withOptions(csvOptions);
  }
}
