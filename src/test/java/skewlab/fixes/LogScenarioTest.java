package skewlab.fixes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.base.Certainty;
import skewlab.diagnosis.ShuffleContext;
import skewlab.eventlog.Logs;
import skewlab.keys.CountsTable;

class LogScenarioTest {
  @ParameterizedTest
  @CsvSource({
    "null-left-join, LEFT_JOIN, NULL",
    "whale-join, INNER_JOIN, the unnamed key",
    "aqe-wrong-side, RIGHT_JOIN, ",
    "collect-list, COLLECT_LIST, ",
    "sentinel-window, WINDOW, ",
    "write-by-country, WRITE, the unnamed key",
    "stuck, LEFT_JOIN, NULL"
  })
  void fillsInTheOperationAndOnlyEstimates(String log, Operation operation, String key) {
    Scenario scenario = scenario(log);
    Preview preview = Preview.of(scenario.profile(), scenario.job(), scenario.openingPlan());

    assertThat(scenario.job().operation()).isEqualTo(operation);
    assertThat(key).isIn(null, scenario.profile().topKeys().get(0).value().label());
    assertThat(preview.before().isSkewed()).isTrue();
    assertThat(preview.certainty()).isEqualTo(Certainty.ESTIMATED);
  }

  @Test
  void beforeIsTheLoggedShuffleAndItsTimeIsNearTheLoggedTime() {
    Scenario scenario = scenario("null-left-join");
    Preview preview = Preview.of(scenario.profile(), scenario.job(), scenario.openingPlan());
    ShuffleContext logged = Logs.worst("causes/null-left-join").shuffleContext().orElseThrow();

    assertThat(preview.before().rows()[42])
        .isCloseTo(logged.hot().get(0).load().rows(), withPercentage(1));
    assertThat(StageTime.of(preview).orElseThrow().beforeMillis())
        .isCloseTo(
            Logs.worst("causes/null-left-join").partitions().stageMillis(), withPercentage(20));
  }

  @Test
  void anUnfinishedTaskCalibratesNoTime() {
    assertThat(scenario("stuck").job().environment().taskTimes()).isEmpty();
  }

  @Test
  void anExtractIsScaledToTheLogAndTheWholeTableIsNot() {
    Scenario logged = scenario("null-left-join");
    long rows = logged.job().size().rows();
    CountsTable counts = CountsTable.parse("customer_id,count\nNULL,300");

    assertThat(logged.withProfile(counts.withTotal(1000).toProfile("string")).job().size())
        .isEqualTo(logged.job().size());
    assertThat(logged.withProfile(counts.withTotal(rows).toProfile("string")).job().size().rows())
        .isEqualTo(rows);
  }

  @Test
  void findsTheDataOnlyWhereItsPathIsOnThisComputer(@TempDir Path folder) throws IOException {
    Path table = Files.createDirectory(folder.resolve("my orders"));
    Files.writeString(table.resolve("part-0.parquet"), "PAR1");
    ShuffleContext logged = Logs.worst("causes/null-left-join").shuffleContext().orElseThrow();

    assertThat(LogScenario.localData(logged, path -> path)).isEmpty();
    assertThat(LogScenario.localData(logged, path -> "file:" + table).orElseThrow().location())
        .isEqualTo(table.toString());
    assertThat(LogScenario.localData(logged, path -> "file://elsewhere" + table)).isEmpty();
  }

  private static Scenario scenario(String log) {
    return LogScenario.of(Logs.worst("causes/" + log).shuffleContext().orElseThrow());
  }
}
