package skewlab.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.CountsTable;
import skewlab.keys.DataScanner;
import skewlab.keys.DataSource;
import skewlab.keys.KeyedData;

/** The SOURCE of a command: data and its key, or a table of counts. */
final class SourceOptions {
  @Parameters(arity = "0..1", paramLabel = "PATH", description = "A Parquet or CSV file or folder.")
  @Nullable Path path;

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
      names = "--counts",
      paramLabel = "FILE",
      description = "A table of top keys, in place of data: show() output, CSV or TSV.")
  @Nullable Path counts;

  @Option(
      names = "--total-rows",
      paramLabel = "N",
      description = "With --counts: the rows of the whole table.")
  @Nullable Long totalRows;

  @Option(
      names = "--key-type",
      paramLabel = "TYPE",
      description = "With --counts: string (the default), int, bigint or date.")
  String keyType = "string";

  /** The table of counts, if that is what was given. */
  Optional<CountsTable> countsTable() {
    if (Stream.of(path, sql, counts).filter(Objects::nonNull).count() != 1) {
      throw new BadInputException("Give one source: a PATH, --sql or --counts.");
    }
    return Optional.ofNullable(counts)
        .map(CountsTable::read)
        .map(table -> totalRows == null ? table : table.withTotal(totalRows));
  }

  Profiled profile(DataScanner scanner, int partitions) {
    Optional<CountsTable> table = countsTable();
    if (table.isPresent()) {
      return new Profiled(scanner, table.get().toProfile(keyType), null);
    }
    if (keys.isEmpty()) {
      throw new BadInputException("Name the key with --key.");
    }
    DataSource source =
        sql != null ? DataSource.ofQuery(sql) : DataSource.ofPath(requireNonNull(path));
    KeyedData data = new KeyedData(source, scanner.resolve(source, keys, Progress.IGNORED));
    return new Profiled(scanner, scanner.profile(data, partitions, Progress.IGNORED), data);
  }
}
