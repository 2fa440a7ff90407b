package skewlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.eventlog.Logs;

class ReportCommandTest {
  private static final Path PUBLIC_LOGS = Path.of("../shared/logs/public");

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @Test
  void printsTheWorstStageFirstAsJson() throws IOException {
    JsonNode report = json(Logs.path("causes/stuck"));
    JsonNode stage = report.path("stages").get(0);

    assertThat(report.at("/application/complete").asBoolean(true)).isFalse();
    assertThat(report.path("warnings")).hasSize(1);
    assertThat(
            Stream.of(
                    "id",
                    "succeededTasks",
                    "runningTasks",
                    "verdict",
                    "operator",
                    "keys",
                    "suspectKeys",
                    "aqe")
                .map(field -> stage.get(field).toString()))
        .containsExactly(
            "4",
            "199",
            "1",
            "\"hot-partition\"",
            "\"SortMergeJoin\"",
            "[\"customer_id\"]",
            "[\"NULL\"]",
            "\"disabled\"");
  }

  @Test
  void printsTextWithoutTheLogsControlCharacters(@TempDir Path folder) throws IOException {
    String text =
        Logs.text("recorded/spill")
            .replace("\"App Name\":\"spill", "\"App Name\":\"caf\u00e9\\u001b[2J");

    assertThat(report(Files.writeString(folder.resolve("log"), text))).isZero();
    assertThat(out.toString(UTF_8))
        .startsWith("café [2J · Spark 4.2.1")
        .contains(
            "Stage 4 · Join on customer_id · Hot partition",
            "Likely key: NULL",
            "GROUP BY customer_id");
  }

  @ParameterizedTest
  @CsvSource({"causes/null-left-join, 1", "causes/one-slow-task, 0"})
  void theGateTripsOnDataSkewAlone(String log, int exitCode) {
    assertThat(report(Logs.path(log), "--fail-on-skew")).isEqualTo(exitCode);
  }

  @Test
  void refusesWhatIsNotALogWithAMessageAlone() {
    assertThat(report(Path.of("pom.xml"))).isEqualTo(2);
    assertThat(out.size()).isZero();
    assertThat(err.toString(UTF_8))
        .startsWith("skewlab: pom.xml is not a Spark event log")
        .hasLineCount(1);
  }

  @Test
  void asksWhichOfSeveralApplicationsIsMeant() {
    Path folder = Logs.path("recorded/spill").getParent();

    assertThat(report(folder)).isEqualTo(2);
    assertThat(err.toString(UTF_8))
        .contains("Choose one with --app", "recorded/spill.zstd  (spill)");
    assertThat(report(folder, "--app", "spill")).isZero();
    assertThat(out.toString(UTF_8)).startsWith("spill · ");
  }

  /** Spark 1 to 4 and vendors' runtimes. The figures are the History Server's. */
  @Test
  void agreesOnOtherProjectsLogs() throws IOException {
    assumeTrue(Files.isDirectory(PUBLIC_LOGS), "Other projects' logs are not at " + PUBLIC_LOGS);
    for (String line : Files.readAllLines(PUBLIC_LOGS.resolve("expected.jsonl"))) {
      JsonNode expected = new ObjectMapper().readTree(line);
      Path log = PUBLIC_LOGS.resolve(expected.path("log").asText());
      List<JsonNode> figures = new ArrayList<>();
      for (JsonNode stage : json(log).path("stages")) {
        figures.add(((ObjectNode) stage).retain("id", "attempt", "runTimeMs", "shuffleReadBytes"));
      }

      assertThat(expected.path("stages")).as(log.toString()).allMatch(figures::contains);
      if (expected.has("skewed")) {
        assertThat(report(log, "--fail-on-skew") == 1)
            .as(log.toString())
            .isEqualTo(expected.path("skewed").asBoolean());
      }
    }
  }

  private JsonNode json(Path log) throws IOException {
    out.reset();
    assertThat(report(log, "--json")).isZero();
    return new ObjectMapper().readTree(out.toByteArray());
  }

  private int report(Path log, String... options) {
    return SkewlabCommand.run(
        out,
        err,
        Stream.concat(Stream.of("report", log.toString()), Stream.of(options))
            .toArray(String[]::new));
  }
}
