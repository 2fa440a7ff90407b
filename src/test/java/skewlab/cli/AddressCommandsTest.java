package skewlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import skewlab.eventlog.Logs;
import skewlab.live.RealSpark;

class AddressCommandsTest {
  private final RealSpark spark = RealSpark.get();

  @Test
  void reportsTheStuckStageOfARunningApplication() throws IOException {
    JsonNode report = Answer.of("report", spark.ui, "--json").json();

    assertThat(report.at("/application/complete").asBoolean()).isFalse();
    assertThat(report.at("/stages/0/verdict").asText()).isEqualTo("hot-partition");
    assertThat(report.at("/stages/0/runningTasks").asInt()).isOne();
    assertThat(report.at("/stages/0/succeededTasks").asInt()).isEqualTo(49);
    assertThat(report.at("/stages/0/keys/0").asText()).isEqualTo("customer_id");
    assertThat(report.at("/stages/0/suspectKeys/0").asText()).isEqualTo("NULL");
  }

  @Test
  void hidesTheValuesInALivePlanAndKeepsItsKeys() throws IOException {
    Answer answer = Answer.of("report", spark.ui, "--json", "--hide-values");

    assertThat(answer.out()).doesNotContain("stuck-application", "stuck-orders", "127.0.0.1");
    assertThat(answer.json().at("/stages/0/keys/0").asText()).isEqualTo("customer_id");
    assertThat(answer.json().at("/stages/0/suspectKeys/0").asText()).isEqualTo("NULL");
  }

  @Test
  void aHistoryServersApplicationIsChosenByOptionOrByItsPage() throws IOException {
    JsonNode logged =
        Answer.of("report", Logs.path("causes/aqe-split").toString(), "--json").json();
    String id = logged.at("/application/id").asText();

    assertThat(Answer.of("report", spark.historyServer).err())
        .contains("Choose one with --app", id);
    assertThat(Answer.of("report", spark.historyServer, "--app", id, "--json").json())
        .isEqualTo(logged);
    assertThat(
            Answer.of("report", spark.historyServer + "/history/" + id + "/jobs/", "--json").json())
        .isEqualTo(logged);
  }

  @Test
  void aLoginIsNotSentToTwoSites() {
    Answer answer = Answer.of("compare", spark.ui, spark.historyServer, "--user", "etl");

    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(answer.err()).contains("two different hosts");
  }
}
