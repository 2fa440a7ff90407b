package skewlab.spark.worker;

import static java.util.Objects.requireNonNullElse;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.sum;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyTests;
import skewlab.keys.KeyValue;
import skewlab.keys.KeyedData;
import skewlab.keys.Residues;
import skewlab.keys.Salt;
import skewlab.keys.SaltCounts;
import skewlab.keys.Spread;

/** The counting queries over one table and key. The key's columns become k0, k1 and so on. */
final class KeyScans {
  private static final int TOP_KEYS = 100;
  private static final int MOST_WHOLE_HASHES = 200_000;
  private static final int ROWS_TO_WEIGH = 20_000;

  private final Engine engine;
  private final Dataset<Row> table;
  private final KeyedData data;
  private final Progress progress;
  private final List<Column> keys;
  private final KeyTests tests;

  KeyScans(Engine engine, Dataset<Row> table, KeyedData data, Progress progress) {
    this.engine = engine;
    this.table = table;
    this.data = data;
    this.progress = progress;
    List<Field> renamed =
        IntStream.range(0, data.keys().size())
            .mapToObj(i -> Field.column("k" + i, data.keys().get(i).type()))
            .toList();
    keys = renamed.stream().map(key -> col(key.name())).toList();
    tests = new KeyTests(renamed);
  }

  KeyProfile profile(int partitions) {
    Dataset<Row> counted =
        keysWith(functions.spark_partition_id().as("task"))
            .groupBy(array(keys))
            .agg(
                count("*").as("rows"),
                functions.min("task").as("first_task"),
                functions.max("task").as("task"),
                expr("bit_or(shiftleft(1L, task))").as("task_bits"))
            .persist();
    try {
      engine.step("Counting the rows of each key", progress);
      // Keys in bands of about the same size give the totals and the curve of rows by rank at once.
      List<Row> bands =
          counted
              .groupBy(expr("floor(4 * log2(rows))"))
              .agg(
                  count("*"),
                  sum("rows"),
                  expr("sum(if(" + tests.anyNull() + ", rows, 0))"),
                  functions.max("task"),
                  functions.min("rows"),
                  functions.max("rows"))
              .collectAsList()
              .stream()
              .sorted(Comparator.comparingLong(band -> -band.getLong(0)))
              .toList();
      List<KeyProfile.Rank> ranks = new ArrayList<>();
      long distinctKeys = 0;
      for (Row band : bands) {
        ranks.add(new KeyProfile.Rank(distinctKeys + 1, band.getLong(6)));
        distinctKeys += band.getLong(1);
        ranks.add(new KeyProfile.Rank(distinctKeys, band.getLong(5)));
      }
      if (distinctKeys == 0) {
        throw new BadInputException(
            data.source().name() + " has no rows, so it has no keys to count.");
      }
      engine.step("Finding the top keys", progress);
      // Both bound the tasks that hold a key: the bits wrap at 64, and the span has gaps.
      int mapTasks = 1 + bands.stream().mapToInt(band -> band.getInt(4)).max().orElseThrow();
      Column mapShare =
          expr(
              "least(bit_count(task_bits) / %s, (task - first_task + 1) / %s)"
                  .formatted(Math.min(Long.SIZE, mapTasks), mapTasks));
      List<KeyCount> top =
          described(
                  counted.orderBy(array(prepend(col("rows").desc(), keys))).limit(TOP_KEYS),
                  mapShare)
              .stream()
              .map(row -> keyCount(row, row.getDouble(keys.size() + 2)))
              .sorted(Comparator.comparingLong(key -> -key.rows()))
              .toList();
      engine.step("Hashing the keys", progress);
      int modulus =
          distinctKeys <= MOST_WHOLE_HASHES
              ? Residues.WHOLE_HASH
              : Residues.modulusFor(partitions, Spread.USUAL_MODULUS);
      List<Spread> spreads =
          List.of(
              spread(counted, null, modulus),
              spread(counted.withColumn("salt", lit(0L)), Salt.ZERO, modulus));
      engine.step("Weighing rows", progress);
      double rowBytes = engine.bytesPerRow(Tables.byPosition(table).limit(ROWS_TO_WEIGH));
      long rows = bands.stream().mapToLong(band -> band.getLong(2)).sum();
      KeyProfile.Size size = new KeyProfile.Size(rows, Math.round(rows * rowBytes), mapTasks);
      return new KeyProfile(
          data.source().name(),
          data.keys(),
          KeyProfile.Origin.SCAN,
          size,
          bands.stream().mapToLong(band -> band.getLong(3)).sum(),
          distinctKeys,
          top,
          spreads,
          List.of(),
          ranks,
          partitions);
    } finally {
      counted.unpersist();
    }
  }

  List<KeyCount> find(List<KeyValue> values) {
    engine.step("Looking up keys", progress);
    Dataset<Row> found =
        keysWith().where(tests.isOneOf(values)).groupBy(array(keys)).agg(count("*").as("rows"));
    List<Row> rows =
        described(
            found,
            values.stream().map(value -> isKey(value).eqNullSafe(true)).toArray(Column[]::new));
    return IntStream.range(0, values.size())
        .mapToObj(
            i ->
                rows.stream()
                    .filter(row -> row.getBoolean(keys.size() + 2 + i))
                    .map(row -> keyCount(row, 1))
                    .findFirst()
                    .orElse(new KeyCount(values.get(i), 0, 0)))
        .toList();
  }

  Spread countSpread(@Nullable Salt salt, int modulus) {
    engine.step("Counting rows per partition", progress);
    return spread(
        keysWith(lit(1L).as("rows"), expr(requireNonNullElse(salt, Salt.ZERO).sql("")).as("salt")),
        salt,
        modulus);
  }

  List<SaltCounts> countSalts(List<KeyValue> values, Salt salt) {
    engine.step("Counting the hot keys' rows per salt", progress);
    Column which = functions.when(isKey(values.get(0)), 0);
    for (int i = 1; i < values.size(); i++) {
      which = which.when(isKey(values.get(i)), i);
    }
    Dataset<Row> rows =
        keysWith(lit(1L).as("rows"), expr(salt.sql("")).as("salt")).where(tests.isOneOf(values));
    List<Residues> perKey = residues(rows, which, values.size(), col("salt"), salt.count());
    return IntStream.range(0, values.size())
        .mapToObj(i -> new SaltCounts(values.get(i), salt, perKey.get(i)))
        .toList();
  }

  private Spread spread(Dataset<Row> rows, @Nullable Salt salt, int modulus) {
    Dataset<Row> hashed =
        engine.withShuffleHash(
            rows,
            salt == null ? keys : Stream.concat(keys.stream(), Stream.of(col("salt"))).toList(),
            modulus);
    List<Residues> byNull =
        residues(hashed, expr(tests.anyNull()).cast("int"), 2, col(Engine.HASH), modulus);
    return new Spread(salt, byNull.get(0), byNull.get(1));
  }

  /** Sums the rows by residue, apart for each group from 0 up. */
  private static List<Residues> residues(
      Dataset<Row> rows, Column group, int groups, Column residue, int modulus) {
    Map<Integer, List<Row>> byGroup =
        rows
            .groupBy(group.as("grp"), residue.cast("int").as("residue"))
            .agg(sum("rows"))
            .collectAsList()
            .stream()
            .collect(Collectors.groupingBy(row -> row.getInt(0)));
    return IntStream.range(0, groups)
        .mapToObj(i -> byGroup.getOrDefault(i, List.of()))
        .map(
            sums ->
                new Residues(
                    modulus,
                    sums.stream().mapToInt(row -> row.getInt(1)).toArray(),
                    sums.stream().mapToLong(row -> row.getLong(2)).toArray()))
        .toList();
  }

  /** Each counted key as its texts, its rows, its hash and then the extra columns. */
  private List<Row> described(Dataset<Row> counted, Column... extra) {
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      columns.add(Tables.text(keys.get(i), counted.schema().fields()[i].dataType()));
    }
    columns.addAll(List.of(col("rows"), col(Engine.HASH)));
    columns.addAll(List.of(extra));
    return engine
        .withShuffleHash(counted, keys, Residues.WHOLE_HASH)
        .select(array(columns))
        .collectAsList();
  }

  private KeyCount keyCount(Row described, double mapShare) {
    return new KeyCount(
        new KeyValue(Tables.texts(described, keys.size())),
        described.getLong(keys.size()),
        described.getInt(keys.size() + 1),
        mapShare);
  }

  private Dataset<Row> keysWith(Column... extra) {
    StructField[] own =
        table
            .selectExpr(data.keys().stream().map(Field::sql).toArray(String[]::new))
            .schema()
            .fields();
    Stream<Column> renamed =
        IntStream.range(0, keys.size())
            .mapToObj(
                i -> {
                  Field key = data.keys().get(i);
                  boolean widened =
                      !key.type().isEmpty() && !key.type().equals(own[i].dataType().sql());
                  return (widened ? expr(key.sql()).cast(key.type()) : expr(key.sql())).as("k" + i);
                });
    return table.select(Stream.concat(renamed, Stream.of(extra)).toArray(Column[]::new));
  }

  private Column isKey(KeyValue value) {
    return expr(tests.isOneOf(List.of(value)));
  }

  private static List<Column> prepend(Column first, List<Column> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  private static Column[] array(List<Column> columns) {
    return columns.toArray(Column[]::new);
  }
}
