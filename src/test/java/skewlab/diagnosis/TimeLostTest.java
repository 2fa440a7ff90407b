package skewlab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static skewlab.eventlog.MadeUpLog.MIB;
import static skewlab.eventlog.MadeUpLog.task;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.Progress;
import skewlab.eventlog.Logs;
import skewlab.eventlog.MadeUpLog;
import skewlab.eventlog.SampleLog;

class TimeLostTest {
  @Test
  void spreadsSkewedWorkEvenlyOverTheCores() {
    StageDiagnosis stage =
        new MadeUpLog()
            .stage(40)
            .run(task(41_000).shuffled(41 * MIB, 9))
            .run(39, task(1000).shuffled(MIB, 9))
            .worst();

    // 80 s of work on four cores, of which one task holds 41 s.
    assertThat(stage.timeLost())
        .contains(new TimeLost(4, 41_000, 20_000, 41_000, 10_000, 41_000, false));
    assertThat(coresNote(stage).title()).isEqualTo("About 21 s of 41 s lost");
    assertThat(coresNote(stage).text())
        .isEqualTo(
            "Without the skew, it would take an estimated 20 s on 4 cores. On 8 it would take 41 s,"
                + " or 10 s without the skew. No number of cores beats the longest task's 41 s.");
  }

  @Test
  void countsTheCoresOfExecutorsWhoseStartIsMissing() {
    String log =
        new MadeUpLog()
            .stage(40)
            .run(task(41_000).shuffled(41 * MIB, 9))
            .run(39, task(1000).shuffled(MIB, 9))
            .endStage()
            .text();

    Diagnosis diagnosis = Logs.diagnose(Logs.without(log, line -> line.contains("node-1")));

    assertThat(diagnosis.stages().get(0).timeLost().orElseThrow().cores()).isEqualTo(4);
  }

  @Test
  void aStragglersExcessIsNotWorkToSpread() {
    StageDiagnosis stage =
        new MadeUpLog()
            .stage(40)
            .run(task(41_000).shuffled(MIB, 9))
            .run(39, task(1000).shuffled(MIB, 9))
            .worst();

    assertThat(stage.timeLost().orElseThrow().millis()).isEqualTo(31_000);
  }

  @Test
  void saysSoWhenFewCoresHideTheSkew() {
    StageDiagnosis stage =
        new MadeUpLog()
            .stage(200)
            .run(task(21_000).shuffled(21 * MIB, 9))
            .run(199, task(1000).shuffled(MIB, 9))
            .worst();

    assertThat(stage.timeLost().orElseThrow().millis()).isZero();
    assertThat(coresNote(stage).title()).isEqualTo("Little time lost on 4 cores");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "causes/null-left-join",
        "causes/aqe-window",
        "causes/one-big-file",
        "causes/slow-executor"
      })
  void theReplayOfARealStageIsCloseToItsRealTime(String log) {
    StageDiagnosis stage = Logs.worst(log);

    assertThat(
            (double) stage.timeLost().orElseThrow().replayedMillis()
                / stage.partitions().stageMillis())
        .isBetween(0.95, 1.05);
  }

  @Test
  void theDrawnReplayEndsWhenTheNoteSaysItDoes() {
    StageDiagnosis stage = Logs.worst("causes/aqe-window");

    assertThat(
            Replay.of(stage.partitions(), Replay.inLaunchOrder(stage.partitions()), 12)
                .stageMillis())
        .isEqualTo(stage.timeLost().orElseThrow().doubledMillis());
  }

  @Test
  void inTheSampleSkewCostsMostOfTheStage() throws IOException {
    TimeLost lost =
        Diagnosis.of(SampleLog.read(Progress.IGNORED)).stages().get(0).timeLost().orElseThrow();

    assertThat(lost.millis()).isGreaterThan(lost.replayedMillis() / 2);
  }

  private static Note coresNote(StageDiagnosis stage) {
    return stage.notes().stream()
        .filter(note -> note.topic() == Note.Topic.CORES)
        .findFirst()
        .orElseThrow();
  }
}
