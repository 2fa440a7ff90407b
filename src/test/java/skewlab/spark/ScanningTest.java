package skewlab.spark;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static skewlab.spark.SharedSpark.SPARK;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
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
        "Orders;;\nExported;Monday;;\n;;;\nid;note;a;b\n007;a;1;1\n007;b;1;1\n7;d;1;1\n;e;1;1\n",
        "Orders, all of them\n\nid|note\n007|a\n007|b\n7|d\n|e\n",
        " id , note ,\n007,a,\r\n  \n007,b,\n7,d,\r\n,e,\nTotal,4,\n",
        "id\tnote\n007\ta\n\n007\tb\n7\td\n\te"
      })
  void findsTheSameKeysInCsvHoweverItWasSaved(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("orders.csv"), text);

    assertThat(counts(DataSource.ofPath(file), "id")).containsExactly("007: 2", "NULL: 1", "7: 1");
  }

  @Test
  void doesNotCountARowOfUnitsAsAKey() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("orders.csv"), "id,weight,price\n-,kg,EUR\na,1,2.5\nb,3,4\n");

    assertThatThrownBy(() -> counts(DataSource.ofPath(file), "id"))
        .hasMessageContaining("Line 2")
        .hasMessageContaining("units");
  }

  @Test
  void namesARaggedCsvRowInsteadOfCountingItAsNull() throws IOException {
    Path file = Files.writeString(folder.resolve("orders.csv"), "id,note,more\n1,a,b\n2,cut\n");

    assertThatThrownBy(() -> counts(DataSource.ofPath(file), "id"))
        .hasMessageContaining("more or fewer cells")
        .hasMessageContaining("2,cut");
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "orc", "avro"})
  void tellsAFormatFromItsFiles(String format) {
    Path table = folder.resolve("orders");
    SharedSpark.execute(
        "INSERT OVERWRITE DIRECTORY "
            + SqlText.string(table.toString())
            + " USING "
            + format
            + " SELECT nullif(id % 3, 0) AS k, id FROM range(8)");

    assertThat(counts(DataSource.ofPath(table), "k")).containsExactly("NULL: 3", "1: 3", "2: 2");
  }

  @Test
  void readsAJsonArrayOverManyLines() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("orders.json"), "[\n {\"k\": \"007\"},\n {\"k\": \"007\"},\n {}\n]");

    assertThat(counts(DataSource.ofPath(file), "k")).containsExactly("007: 2", "NULL: 1");
  }

  @Test
  void leavesOutADeltaTablesDeletedRowsAndChangesNoFile() throws IOException {
    Path table = folder.resolve("my orders [v2]");
    String name = "delta." + SqlText.identifier(table.toString());
    SharedSpark.execute(
        "CREATE TABLE "
            + name
            + " USING delta PARTITIONED BY (k) AS SELECT id, id % 2 AS k FROM range(10)");
    SharedSpark.execute("DELETE FROM " + name + " WHERE id < 3");
    Collection<File> files = FileUtils.listFiles(table.toFile(), null, true);

    assertThat(counts(DataSource.ofPath(table), "k")).containsExactly("1: 4", "0: 3");
    assertThat(FileUtils.listFiles(table.toFile(), null, true))
        .containsExactlyInAnyOrderElementsOf(files);
    assertThatThrownBy(() -> DataSource.ofPath(table.resolve("k=0")))
        .hasMessageContaining("part of a Delta table");
  }

  @Test
  void namesAnotherEncodingAndReadsItWhenToldWhich() throws IOException {
    Path file =
        Files.write(
            folder.resolve("towns.csv"),
            "town;n\nZürich;1\nZörich;2\n".getBytes(StandardCharsets.ISO_8859_1));
    DataSource source = DataSource.ofPath(file);

    assertThatThrownBy(() -> counts(source, "town")).hasMessageContaining("not UTF-8");
    assertThat(counts(source.withOptions(Map.of("encoding", "windows-1252")), "town"))
        .containsExactly("Zörich: 1", "Zürich: 1");
  }

  @Test
  void aQueryJoinsTheOpenTables() throws IOException {
    DataSource sales =
        DataSource.ofPath(
            Files.writeString(folder.resolve("shop sales.csv"), "shop,n\na,1\na,2\nb,3\n"));
    DataSource shops =
        DataSource.ofQuery("VALUES ('a', 'north'), ('b', 'south') AS t(shop, area)").named("shops");

    assertThat(
            counts(
                DataSource.ofQuery("FROM `shop sales` JOIN shops USING (shop)")
                    .seeing(List.of(sales, shops)),
                "area"))
        .containsExactly("north: 2", "south: 1");
  }

  @Test
  void ranksColumnsByTheirTopValuesShare() {
    DataSource table =
        DataSource.ofQuery(
            "SELECT id, map(1, id) AS m, id % 4 AS four, if(id < 60, NULL, id) AS sparse FROM"
                + " range(100)");

    assertThat(SPARK.rankColumns(table, Progress.IGNORED))
        .extracting(each -> each.column().name() + " " + each.share() + " " + each.distinct())
        .containsExactly("sparse 0.6 41", "four 0.25 4", "id 0.01 100");
  }

  @Test
  void theRankCurveReachesTheLastKey() {
    KeyProfile profile =
        SharedSpark.scan(
                DataSource.ofQuery("SELECT if(id < 600, id % 200, id) AS k FROM range(1000)"), "k")
            .profile();

    assertThat(profile.rankCurve())
        .contains(new KeyProfile.Rank(200, 3), new KeyProfile.Rank(201, 1))
        .endsWith(new KeyProfile.Rank(600, 1));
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
