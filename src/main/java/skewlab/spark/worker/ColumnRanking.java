package skewlab.spark.worker;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructField;
import skewlab.base.Progress;
import skewlab.keys.ColumnSkew;
import skewlab.keys.Field;
import skewlab.keys.KeyValue;

/** Finds every column's top value in one pass. */
final class ColumnRanking {
  private static final long MOST_CELLS = 20_000_000;

  private ColumnRanking() {}

  static List<ColumnSkew> of(Engine engine, Dataset<Row> table, Progress progress) {
    StructField[] fields = table.schema().fields();
    List<Field> columns = Tables.fields(table);
    int[] hashable =
        IntStream.range(0, fields.length).filter(i -> columns.get(i).canBeHashed()).toArray();
    if (hashable.length == 0) {
      return List.of();
    }
    engine.step("Counting rows", progress);
    double share = MOST_CELLS / Math.max(1.0, (double) table.count() * hashable.length);
    Column[] texts =
        IntStream.of(hashable)
            .mapToObj(i -> Tables.text(functions.col("c" + i), fields[i].dataType()))
            .toArray(Column[]::new);
    engine.step("Counting each column's values", progress);
    return Tables.byPosition(share < 1 ? table.sample(share, 1) : table)
        .select(functions.posexplode(functions.array(texts)))
        .groupBy("pos", "col")
        .count()
        .groupBy("pos")
        .agg(
            functions.expr("max(struct(count, col))"), functions.sum("count"), functions.count("*"))
        .collectAsList()
        .stream()
        .sorted(Comparator.comparingInt(row -> row.getInt(0)))
        .map(
            row ->
                new ColumnSkew(
                    columns.get(hashable[row.getInt(0)]),
                    KeyValue.of(row.getStruct(1).getString(1)),
                    row.getStruct(1).getLong(0),
                    row.getStruct(1).getLong(0) / (double) row.getLong(2),
                    row.getLong(3),
                    share < 1))
        .sorted(Comparator.comparingDouble(column -> -column.share()))
        .toList();
  }
}
