package skewlab.spark.worker;

import static org.apache.spark.sql.functions.col;

import java.io.File;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.TableInfo;
import skewlab.shuffle.SqlText;

/** Opens sources, for reading only, and says what is in them. */
final class Tables {
  static final String NOT_A_QUERY =
      "That is a command, not a query. Skewlab never changes data, so it runs only SELECT, WITH and"
          + " the like.";

  private static final int FIRST_ROWS = 100;
  private static final int LONGEST_CELL = 200;

  private final Engine engine;
  // Kept so that every scan of a source sees the same files and the same seeds for rand().
  private final Map<DataSource, Dataset<Row>> opened = new HashMap<>();

  Tables(Engine engine) {
    this.engine = engine;
  }

  Dataset<Row> get(DataSource source) {
    // Not computeIfAbsent, since opening a query opens its tables.
    Dataset<Row> table = opened.get(source);
    if (table == null) {
      table = open(source);
      opened.put(source, table);
    }
    return table;
  }

  TableInfo describe(DataSource source) {
    opened.remove(source);
    Dataset<Row> table = get(source);
    StructField[] fields = table.schema().fields();

    Column[] cells =
        IntStream.range(0, fields.length)
            .mapToObj(
                i -> functions.substring(text(col("c" + i), fields[i].dataType()), 1, LONGEST_CELL))
            .toArray(Column[]::new);
    return new TableInfo(
        fields(table),
        byPosition(table).select(cells).limit(FIRST_ROWS).collectAsList().stream()
            .map(row -> texts(row, fields.length))
            .toList(),
        source.kind() == DataSource.Kind.CSV ? TextFiles.csvOptions(source) : Map.of());
  }

  static List<Field> fields(Dataset<Row> table) {
    return Arrays.stream(table.schema().fields())
        .map(field -> Field.column(field.name(), field.dataType().sql()))
        .toList();
  }

  Field resolve(DataSource source, String text) {
    Dataset<Row> table = get(source);
    List<String> names = List.of(table.columns());
    Optional<String> column =
        names.contains(text)
            ? Optional.of(text)
            : names.stream()
                .filter(
                    name -> name.equalsIgnoreCase(text) || SqlText.identifier(name).equals(text))
                .findFirst();
    Dataset<Row> selected = table.selectExpr(column.map(SqlText::identifier).orElse(text));
    if (selected.columns().length != 1) {
      throw new BadInputException(text + " stands for several columns. Name each one by itself.");
    }
    Field field =
        new Field(
            column.orElse(text), selected.schema().fields()[0].dataType().sql(), column.isEmpty());
    if (!field.canBeHashed()) {
      throw new BadInputException(
          "Spark cannot hash "
              + text
              + ", which is a "
              + field.type()
              + ". Choose a value inside it.");
    }
    return field;
  }

  /** A value as the text that {@link SqlText#literal} reads back. */
  static Column text(Column value, DataType type) {
    if (type instanceof StructType || type instanceof ArrayType) {
      return json(value);
    }
    return type instanceof BinaryType ? functions.hex(value) : value.cast("string");
  }

  /** To the microsecond, where Spark's default stops at milliseconds. */
  static Column json(Column value) {
    String time = "yyyy-MM-dd'T'HH:mm:ss.SSSSSS";
    return functions.to_json(
        value, Map.of("timestampFormat", time + "XXX", "timestampNTZFormat", time));
  }

  /** With its columns called c0, c1 and so on, as a join's result may have two of one name. */
  static Dataset<Row> byPosition(Dataset<Row> table) {
    return table.toDF(
        IntStream.range(0, table.columns().length).mapToObj(i -> "c" + i).toArray(String[]::new));
  }

  static List<@Nullable String> texts(Row row, int count) {
    return IntStream.range(0, count).mapToObj(row::getString).toList();
  }

  /** Spark takes some characters in a path for wildcards. */
  static String literalPath(String path) {
    return path.replace(File.separatorChar, '/').replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0");
  }

  private Dataset<Row> open(DataSource source) {
    SparkSession session = engine.session();
    return switch (source.kind()) {
      case PARQUET, ORC, AVRO ->
          session.read().format(source.kind().label()).load(literalPath(source.location()));
      case DELTA -> session.read().format("delta").load(source.location());
      case CSV -> TextFiles.csv(session, source);
      case JSON -> TextFiles.json(session, source);
      case QUERY -> {
        // Only those that it names, so that a table whose files have gone spoils no other's query.
        List<DataSource> named =
            source.tables().stream()
                .filter(
                    table ->
                        source
                            .location()
                            .toLowerCase(Locale.ROOT)
                            .contains(table.name().toLowerCase(Locale.ROOT)))
                .toList();
        try {
          named.forEach(
              table -> get(table).createOrReplaceTempView(SqlText.identifier(table.name())));
          yield query(source.location());
        } finally {
          named.forEach(table -> session.catalog().dropTempView(table.name()));
        }
      }
    };
  }

  private Dataset<Row> query(String sql) {
    if (sql.isBlank()) {
      throw new BadInputException(
          "Type a query first, such as SELECT * FROM parquet.`/data/orders`.");
    }
    engine.parse(sql);
    // Spark's grammar allows only a query in brackets, so no command can run.
    String bracketed = "(" + sql.replaceFirst(";(\\s|;|--[^\\n']*+)*+$", "") + "\n)";
    try {
      engine.parse(bracketed);
    } catch (BadInputException command) {
      throw new BadInputException(NOT_A_QUERY, command);
    }
    return engine.session().sql(bracketed);
  }
}
