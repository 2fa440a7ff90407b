package skewlab.spark.worker;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import skewlab.base.BadInputException;
import skewlab.shuffle.SqlText;

/**
 * Reads CSV as spreadsheets write it. Every column is text, as in Spark by default: guessing types
 * would make one key of 007 and 7.
 */
final class CsvFiles {
  private static final List<String> SEPARATORS = List.of(",", ";", "\t", "|");

  private CsvFiles() {}

  /** The separator is the one that splits the first row into the most columns. */
  static Dataset<Row> read(SparkSession session, String path) {
    // With pruning, Spark stops at the last column that it needs and never sees a ragged row.
    session.conf().set("spark.sql.csv.parser.columnPruning.enabled", false);
    Dataset<Row> table =
        SEPARATORS.stream()
            .map(separator -> reader(session).option("sep", separator).csv(path))
            .max(Comparator.comparingInt(candidate -> candidate.columns().length))
            .orElseThrow();
    if (table.columns().length == 0) {
      throw new BadInputException(path + " has no rows.");
    }
    // A spreadsheet's empty row is a line of separators, not a row with a null key.
    Column[] cells =
        Arrays.stream(table.columns())
            .map(name -> functions.col(SqlText.identifier(name)))
            .toArray(Column[]::new);
    return cells.length == 1 ? table : table.where(functions.coalesce(cells).isNotNull());
  }

  private static DataFrameReader reader(SparkSession session) {
    return session
        .read()
        .option("header", true)
        .option("multiLine", true)
        .option("escape", "\"")
        .option("enforceSchema", false)
        .option("mode", "FAILFAST");
  }
}
