package skewlab.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static skewlab.spark.SharedSpark.SPARK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyedData;
import skewlab.shuffle.SqlText;

class ScanningTest {
  @TempDir Path folder;

  @Test
  void readsAPartitionedParquetFolderWhosePathHasWildcardsAndSpaces() throws IOException {
    Path table = folder.resolve("my orders [v2]");
    Files.createDirectories(table);
    Files.move(
        SharedSpark.writeParquet(folder.resolve("a"), "SELECT id FROM range(30)"),
        table.resolve("day=1"));
    Files.move(
        SharedSpark.writeParquet(folder.resolve("b"), "SELECT id FROM range(12)"),
        table.resolve("day=2"));

    assertThat(counts(DataSource.ofPath(table), "day")).containsExactly("1: 30", "2: 12");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,note\n007,a\n007,\"b,\"\"\nc\"\n7,d\n,e\n",
        "\uFEFFid;note\r\n007;a\r\n007;b,c\r\n7;d\r\n;e\r\n;\r\n;\r\n",
        "id\tnote\n007\ta\n\n007\tb\n7\td\n\te"
      })
  void findsTheSameKeysInCsvHoweverItWasSaved(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("orders.csv"), text);

    assertThat(counts(DataSource.ofPath(file), "id")).containsExactly("007: 2", "NULL: 1", "7: 1");
  }

  @Test
  void namesARaggedCsvRowInsteadOfCountingItAsNull() throws IOException {
    Path file = Files.writeString(folder.resolve("orders.csv"), "id,note,more\n1,a,b\n2,cut\n");

    assertThatThrownBy(() -> counts(DataSource.ofPath(file), "id"))
        .hasMessageContaining("more or fewer cells")
        .hasMessageContaining("2,cut");
  }

  @Test
  void refusesADeltaFolderWhoseDeletedRowsWouldBeCounted() throws IOException {
    Files.createDirectory(folder.resolve("_delta_log"));

    assertThatThrownBy(() -> DataSource.ofPath(folder)).hasMessageContaining("Delta");
  }

  @Test
  void namesAParquetFileThatIsCutShort() throws IOException {
    Path file = Files.writeString(folder.resolve("cut.parquet"), "PAR1 and then nothing more");

    assertThatThrownBy(() -> counts(DataSource.ofPath(file), "id"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cut.parquet")
        .hasMessageNotContaining("\tat ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "SELEC 1 | k | Syntax error at or near 'SELEC'",
        "SELECT 1 AS customer_id | custmer | `custmer` cannot be resolved. Did you mean one of the"
            + " following? [`customer_id`]",
        "SELECT * FROM parquet.`/no/such/table` | k | /no/such/table",
        "SELECT id AS k FROM range(0) | k | has no rows",
        "SELECT map(1, 2) AS k | k | cannot hash k",
        "SELECT 1 / (id - 3) AS k FROM range(9) | k | Division by zero"
      })
  void namesTheCauseOfBadInputAndThenWorksAgain(String sql, String key, String message) {
    assertThatThrownBy(() -> counts(DataSource.ofQuery(sql), key))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("SQLSTATE");

    assertThat(
            SPARK.describe(DataSource.ofQuery("SELECT 1; -- done"), Progress.IGNORED).firstRows())
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INSERT OVERWRITE DIRECTORY '%s' USING csv SELECT 1",
        "WITH t AS (SELECT 1) INSERT OVERWRITE DIRECTORY '%s' USING csv SELECT * FROM t",
        "FROM range(3) INSERT OVERWRITE DIRECTORY '%s' USING csv SELECT id",
        "CREATE TABLE t USING csv LOCATION '%s' AS SELECT 1"
      })
  void refusesSqlThatWouldWrite(String command) {
    Path target = folder.resolve("written");

    assertThatThrownBy(
            () ->
                SPARK.describe(
                    DataSource.ofQuery(command.replace("%s", target.toString())), Progress.IGNORED))
        .hasMessageContaining("not a query");
    assertThat(target).doesNotExist();
  }

  @Test
  void reportsProgressInSparksTasks() {
    List<String> steps = new CopyOnWriteArrayList<>();

    SPARK.profile(
        new KeyedData(
            DataSource.ofQuery("FROM range(0, 100, 1, 5)"), List.of(Field.column("id", "BIGINT"))),
        200,
        (step, fraction) -> steps.add(step));

    assertThat(steps).contains("Counting the rows of each key · 3 of 5 tasks");
  }

  @Test
  void everyKeywordOfSparksWorksAsAColumnsName() {
    List<String> keywords =
        SPARK
            .describe(
                DataSource.ofQuery(
                    "SELECT concat_ws(' ', collect_list(keyword)) FROM sql_keywords() GROUP BY"
                        + " pmod(hash(keyword), 90)"),
                Progress.IGNORED)
            .firstRows()
            .stream()
            .flatMap(row -> Stream.of(row.get(0).split(" ", -1)))
            .toList();
    String table =
        keywords.stream()
            .map(word -> "'is " + word + "' AS `" + word + "`")
            .collect(joining(", ", "(SELECT ", ")"));
    String bare = keywords.stream().map(SqlText::identifier).collect(joining(", "));

    List<String> values =
        SPARK
            .describe(DataSource.ofQuery("SELECT " + bare + " FROM " + table), Progress.IGNORED)
            .firstRows()
            .get(0);

    assertThat(values)
        .hasSizeGreaterThan(300)
        .isEqualTo(keywords.stream().map(word -> "is " + word).toList());
  }

  private static List<String> counts(DataSource source, String key) {
    return SharedSpark.scan(source, key).profile().topKeys().stream()
        .map(top -> top.value().label() + ": " + top.rows())
        .toList();
  }
}
