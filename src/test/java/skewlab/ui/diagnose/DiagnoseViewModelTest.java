package skewlab.ui.diagnose;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.chart.Drawing;
import skewlab.diagnosis.ShuffleContext;
import skewlab.eventlog.Logs;
import skewlab.shuffle.JoinType;
import skewlab.ui.FakeDesktop;
import skewlab.ui.common.Threads;

class DiagnoseViewModelTest {
  private static final Path JOIN = Logs.path("causes/null-left-join");

  private final Preferences preferences =
      Preferences.userRoot().node("skewlab-test-" + UUID.randomUUID());
  private final FakeDesktop desktop = new FakeDesktop();
  private final List<ShuffleContext> confirmed = new ArrayList<>();
  private final List<ShuffleContext> tried = new ArrayList<>();
  private final DiagnoseViewModel model = modelOn(Threads.ON_THE_SPOT);

  private DiagnoseViewModel modelOn(Threads threads) {
    return new DiagnoseViewModel(
        threads, desktop, new RecentLogs(preferences), confirmed::add, tried::add);
  }

  @AfterEach
  void forgetRecentLogs() throws BackingStoreException {
    preferences.removeNode();
  }

  @Test
  void opensOnTheWorstStage() {
    desktop.chosen = JOIN;
    model.opener.chooseFile();

    assertThat(model.opened().getValue().status()).isEqualTo("null-left-join.zstd · complete");
    assertThat(model.stages.figures().getValue().subtitle())
        .isEqualTo("Stage 4 · left join of orders and customers on customer_id · measured");
  }

  @Test
  void aBadFileLeavesWhatWasOpenAndTyped() {
    model.opener.open(JOIN);
    model.stages.filter.set("scan");

    model.opener.open(Path.of("pom.xml"));

    assertThat(model.opener.loading.problemProperty().get().message())
        .contains("is not a Spark event log");
    assertThat(model.opened().getValue().name()).isEqualTo("null-left-join.zstd");
    assertThat(model.stages.filter.get()).isEqualTo("scan");
    assertThat(model.opener.recent.paths()).containsExactly(JOIN.toAbsolutePath());
  }

  @Test
  void aCancelledLoadNeverArrives() {
    List<Runnable> waiting = new ArrayList<>();
    DiagnoseViewModel slow = modelOn(new Threads(waiting::add, Runnable::run));

    slow.opener.openSample();
    slow.opener.loading.cancel();
    waiting.forEach(Runnable::run);

    assertThat(slow.opened().getValue()).isNull();
    assertThat(slow.opener.loading.problemProperty().get()).isNull();
  }

  @Test
  void offersAChoiceAmongSeveralLogs() {
    model.opener.open(Logs.path("recorded/spill").getParent());

    assertThat(model.opened().getValue()).isNull();

    model.opener.openChoice(
        model.opener.choices.stream()
            .filter(log -> log.name().contains("spill"))
            .findFirst()
            .orElseThrow());

    assertThat(model.opener.choices).isEmpty();
    assertThat(model.opened().getValue().diagnosis().run().application().name()).isEqualTo("spill");
  }

  @ParameterizedTest
  @CsvSource({"skew, 4", "SCAN orders, 2", "3, 3", "nothing like it, ''"})
  void filtersStagesAndKeepsTheShownOne(String filter, String stages) {
    model.opener.open(JOIN);

    model.stages.filter.set(filter);

    assertThat(
            model.stages.entries.stream()
                .map(entry -> entry.stage().stage().label())
                .collect(joining(" ")))
        .isEqualTo(stages);
    assertThat(model.stages.chosen().getValue().stage().id()).isEqualTo(4);
  }

  @Test
  void groupsStagesByQueryWithTheTimeLost() {
    model.opener.open(Logs.path("recorded/aqe-limits"));

    model.stages.byQuery.set(true);

    assertThat(model.stages.entries.subList(0, 3))
        .extracting(StageEntry::heading)
        .containsExactly(
            "Query 22 · about 3.5 s lost · one task",
            "",
            "Query 23 · about 2.2 s lost · three keys");
  }

  @Test
  void choosingAnotherStageDropsTheSelectedTask() {
    model.opener.open(JOIN);
    model.stages.selectedTask.set(150);

    model.stages.choose(model.stages.entries.get(1).stage());

    assertThat(model.stages.selectedTask.get()).isEqualTo(Drawing.NOTHING);
  }

  @Test
  void handsTheShuffleOn() {
    model.opener.open(JOIN);

    model.confirmWithData();
    model.tryFixes();
    model.copyQuery();

    assertThat(confirmed)
        .isEqualTo(tried)
        .singleElement()
        .extracting(ShuffleContext::joinType)
        .isEqualTo(JoinType.LEFT_OUTER);
    assertThat(desktop.copied).startsWith("SELECT customer_id, count(*)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "null   | string | partition 42 of 200, which is hot",
        "'NULL' | string | so this is not the key",
        "''     | string | partition 172 of 200",
        "-1     | int    | partition 13 of 200",
        "abc    | int    | 'abc' is not a value of type int"
      })
  void placesATypedValue(String typed, String type, String answer) {
    model.opener.open(JOIN);

    assertThat(
            KeyView.place(model.stages.figures().getValue().keyHint, List.of(typed), List.of(type)))
        .contains(answer);
  }

  @Test
  void remembersRecentLogsNewestFirstAndOnce() {
    Path spill = Logs.path("recorded/spill");
    Stream.of(JOIN, spill, JOIN).forEach(model.opener::open);

    assertThat(new RecentLogs(preferences).paths())
        .containsExactly(JOIN.toAbsolutePath(), spill.toAbsolutePath());
  }
}
