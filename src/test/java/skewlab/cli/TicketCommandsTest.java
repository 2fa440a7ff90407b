package skewlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.eventlog.Logs;

class TicketCommandsTest {
  private static final String BEFORE = Logs.path("causes/null-left-join").toString();
  private static final String AFTER = Logs.path("causes/aqe-split").toString();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"report.md", "report.html"})
  void aReportHasTheFindingItsEvidenceAndAFixAndCanGate(String name) throws IOException {
    Path file = folder.resolve(name);

    Answer answer = Answer.of("report", BEFORE, "--out", file.toString(), "--fail-on-skew");

    assertThat(answer.exitCode()).isEqualTo(1);
    assertThat(Files.readString(file))
        .contains(
            "69× the median",
            "nightly-orders",
            "Likely key: NULL",
            "Evidence",
            "Proposed fix",
            "orders.join(customers",
            "measured");
  }

  @Test
  void aSnapshotWithValuesHiddenKeepsNullAndNoName() throws IOException {
    Path file = folder.resolve("picture.svg");

    assertThat(
            Answer.of(
                    "snapshot",
                    BEFORE,
                    "--out",
                    file.toString(),
                    "--hide-values",
                    "--caption",
                    "Since Monday")
                .exitCode())
        .isZero();

    assertThat(Files.readString(file))
        .contains("Stage 4", "NULL", "Since Monday", "app-")
        .doesNotContain("nightly", "orders", "warehouse");
  }

  @ParameterizedTest
  @CsvSource({
    "--out=x.jpg, must end in .png",
    "--out=no/such/folder.png, folder does not exist",
    "--out=x.png --stage=99, No stage 99"
  })
  void aSnapshotThatCannotBeMadeSaysWhy(String options, String message) {
    Answer answer = Answer.of(("snapshot " + BEFORE + " " + options).split(" ", -1));

    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(answer.err()).contains(message);
  }

  @Test
  void comparePairsTheJoinsAndTheScansByPlan() throws IOException {
    JsonNode pairs = Answer.of("compare", BEFORE, AFTER, "--json").json().get("stages");

    assertThat(pairs)
        .allSatisfy(pair -> assertThat(pair.at("/after/name")).isEqualTo(pair.at("/before/name")));
    assertThat(pairs.at("/0/before/verdict").asText()).isEqualTo("hot-partition");
    assertThat(pairs.at("/0/after/aqe").asText()).isEqualTo("split");
    assertThat(pairs.at("/0/after/id")).isNotEqualTo(pairs.at("/0/before/id"));
    assertThat(pairs.get(0).toString())
        .contains(
            "skew is gone", "Added: SortMergeJoin(skew=true)", "spark.sql.adaptive.enabled: false");
  }

  @Test
  void compareTakesTheUsersPairingAndLeavesUnlikeStagesAlone() throws IOException {
    assertThat(
            Answer.of("compare", BEFORE, AFTER, "--json", "--pair=4=2")
                .json()
                .at("/stages/0/after/id")
                .asInt())
        .isEqualTo(2);
    assertThat(
            Answer.of("compare", BEFORE, Logs.path("causes/write-by-country").toString(), "--json")
                .json()
                .at("/stages/0/after")
                .isNull())
        .isTrue();
  }
}
