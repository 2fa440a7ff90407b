package skewlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import skewlab.base.Progress;
import skewlab.keys.DataSource;
import skewlab.spark.SharedSpark;

class DataCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("skewlab.cli.RealShuffle#all")
  void previewEqualsARealShuffle(RealShuffle real) throws IOException {
    real.assertPreviewedExactly(SharedSpark.LOCAL, real.source());
  }

  @Test
  void previewSaltsANamedKeyFarDownTheListAndWarnsOfOneThatIsAbsent() throws IOException {
    String table = "SELECT id, id % 500 AS k FROM range(5000)";
    String real =
        "SELECT count(*) FROM ("
            + table
            + ") GROUP BY pmod(hash(k, if(k = 499, pmod(xxhash64(id), 5), 0)), 3) ORDER BY"
            + " any_value(pmod(hash(k, if(k = 499, pmod(xxhash64(id), 5), 0)), 3))";

    Answer answer =
        Answer.of(
            "preview",
            "--json",
            "--sql",
            table,
            "--key=k",
            "--partitions=3",
            "--salts=5",
            "--salt-by=id",
            "--hot=0499",
            "--hot=777");

    assertThat(answer.json().get("after"))
        .map(rows -> List.of(rows.asText()))
        .isEqualTo(
            SharedSpark.SPARK.describe(DataSource.ofQuery(real), Progress.IGNORED).firstRows());
    assertThat(answer.err()).contains("No row has the key 777");
  }

  @Test
  void keysTellsTheNullKeyFromTheTextNull() throws IOException {
    JsonNode answer =
        Answer.of(
                "keys",
                "--json",
                "--key=k",
                "--sql=SELECT if(id < 2, NULL, 'NULL') AS k FROM range(5)")
            .json();

    assertThat(answer)
        .hasToString(
            "{\"totalRows\":5,\"distinctKeys\":2,\"keys\":[{\"key\":\"NULL\",\"rows\":3},{\"key\":null,\"rows\":2}]}");
  }

  @Test
  void fixesGivesCodeForSafeFixesOnlyAndPutsThemFirst() throws IOException {
    Path counts =
        Files.writeString(
            folder.resolve("top.csv"), "account,count,pct\nNULL,4000000,40\nwhale,1000000,10\n");

    JsonNode fixes =
        Answer.of(
                "fixes",
                "--json",
                "--counts",
                counts.toString(),
                "--operation=full-join",
                "--language=scala")
            .json()
            .get("fixes");

    assertThat(fixes.get(0).get("id").asText()).isEqualTo("split-keys");
    assertThat(fixes.get(0).get("code").asText()).contains("val result = ", "account IS NULL");
    assertThat(fixes)
        .hasSize(7)
        .allMatch(fix -> fix.get("code").isNull() != fix.get("status").asText().equals("safe"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "preview no-such-file --key=k --partitions=4 | There is no file or folder at",
        "preview --sql=SELECT(1) --partitions=4 | Name the key",
        "preview --sql=SELECT(1) --key=k --partitions=0 | --partitions must be from 1 to 100,000",
        "preview --sql=SELECT(1) --key=k --partitions=4 --salts=3 | both --salts and --salt-by",
        "preview --sql=SELECT(1)k --key=k --partitions=4 --salts=3 --salt-by=k --hot=one | 'one'",
        "keys | Give one source",
        "fixes --sql=SELECT(1) --operation=cross | Choose from inner-join"
      })
  void badInputExitsWithTwoAndItsCause(String arguments, String message) {
    Answer answer = Answer.of(arguments.split(" ", -1));

    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(answer.out()).isEmpty();
    assertThat(answer.err()).contains(message).hasLineCount(1);
  }
}
