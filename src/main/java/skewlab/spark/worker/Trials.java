package skewlab.spark.worker;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.StructField;
import scala.jdk.javaapi.CollectionConverters;
import skewlab.base.Progress;
import skewlab.recipes.Trial;

/** Runs an operation as it is and with its fixes, over the same rows. */
final class Trials {
  private static final int WARM_UP_ROWS = 20_000;

  private final Engine engine;
  private final SparkSession session;
  private final Tables tables;

  Trials(Engine engine, Tables tables) {
    this.engine = engine;
    this.session = engine.session();
    this.tables = tables;
  }

  Trial.Outcome run(Trial trial, Progress progress) {
    Map<String, Dataset<Row>> inputs = new LinkedHashMap<>();
    try {
      long rows = 0;
      for (Trial.Table table : trial.tables()) {
        engine.step("Loading " + table.name(), progress);
        tables.get(table.source()).createOrReplaceTempView(Trial.Table.SOURCE);
        // Held in memory, so that neither time includes reading the source.
        Dataset<Row> input = session.sql(table.query()).localCheckpoint();
        input.createOrReplaceTempView(table.name());
        inputs.put(table.name(), input);
        rows += input.count();
      }
      if (rows > WARM_UP_ROWS) {
        engine.step("Warming up", progress);
        warmUp(trial, inputs, WARM_UP_ROWS / (double) rows);
      }
      engine.step("Running the original", progress);
      Trial.Run original = run(trial.original().settings(), trial.original().sql());
      engine.step("Running the fix", progress);
      return new Trial.Outcome(original, run(trial.fixed().settings(), trial.fixed().sql()));
    } finally {
      session.catalog().dropTempView(Trial.Table.SOURCE);
      inputs.keySet().forEach(session.catalog()::dropTempView);
    }
  }

  /** Or the first query would pay for compiling what both use, and flatter the second. */
  private void warmUp(Trial trial, Map<String, Dataset<Row>> inputs, double share) {
    inputs.forEach((name, input) -> input.sample(share, 1).createOrReplaceTempView(name));
    run(trial.original().settings(), trial.original().sql());
    run(trial.fixed().settings(), trial.fixed().sql());
    inputs.forEach((name, input) -> input.createOrReplaceTempView(name));
  }

  private Trial.Run run(Map<String, String> settings, String sql) {
    Map<String, String> before =
        new HashMap<>(CollectionConverters.asJava(session.conf().getAll()));
    try {
      settings.forEach(session.conf()::set);
      return engine.measure(rowHashes(session.sql(sql)));
    } finally {
      for (String name : settings.keySet()) {
        Optional.ofNullable(before.get(name))
            .ifPresentOrElse(
                value -> session.conf().set(name, value), () -> session.conf().unset(name));
      }
    }
  }

  /** Through JSON, since Spark's hashes skip nulls and so cannot tell (a, NULL) from (NULL, a). */
  private static Dataset<Row> rowHashes(Dataset<Row> result) {
    StructField[] fields = result.schema().fields();
    Dataset<Row> positional = Tables.byPosition(result);
    Column[] cells =
        IntStream.range(0, fields.length)
            .mapToObj(
                i ->
                    comparable(functions.col("c" + i), fields[i].dataType(), fields[i].name())
                        .as("c" + i))
            .toArray(Column[]::new);
    return positional.select(functions.xxhash64(Tables.json(functions.struct(cells))));
  }

  /** Leaves out what Spark never promises: a collected list's order, and a sum's last digits. */
  private static Column comparable(Column cell, DataType type, String name) {
    if (type instanceof ArrayType && name.equals(Trial.UNORDERED_COLUMN)) {
      return functions.sort_array(cell);
    }
    return type instanceof DoubleType ? cell.cast("float") : cell;
  }
}
