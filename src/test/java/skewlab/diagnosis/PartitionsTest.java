package skewlab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static skewlab.eventlog.MadeUpLog.MIB;
import static skewlab.eventlog.MadeUpLog.task;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.eventlog.MadeUpLog;
import skewlab.run.Quantiles;
import skewlab.run.TaskField;

class PartitionsTest {
  private static final String KILLED =
      "{\"Reason\":\"TaskKilled\",\"Kill Reason\":\"another attempt succeeded\"}";
  private static final String LOST =
      "{\"Reason\":\"ExecutorLostFailure\",\"Loss Reason\":\"preempted\"}";

  private final MadeUpLog log =
      new MadeUpLog().stage(3).run(task(100).shuffled(10, 1)).run(task(100).shuffled(20, 1));

  @Test
  void aRetryStandsForItsPartition() {
    log.run(task(900).shuffled(7, 1).endedBy(LOST)).run(task(100).shuffled(30, 1).again(2, false));

    assertThat(sizes(log.worst()))
        .containsExactly("partition 0: 10", "partition 1: 20", "partition 2: 30");
  }

  @Test
  void theLoserOfASpeculativeRaceIsNeitherCountedNorAFailure() {
    StageDiagnosis stage =
        log.run(task(900).shuffled(7, 1).endedBy(KILLED))
            .run(task(100).shuffled(30, 1).again(2, true))
            .worst();

    assertThat(sizes(stage))
        .containsExactly("partition 0: 10", "partition 1: 20", "partition 2: 30");
    assertThat(stage.notes()).isEmpty();
  }

  @Test
  void aResubmittedTaskCountsOnceInSizesAndTwiceInTheSummary() {
    StageDiagnosis stage =
        log.run(task(100).shuffled(30, 1))
            .resubmitLast()
            .run(task(100).shuffled(30, 1).again(2, false))
            .worst();

    assertThat(sizes(stage))
        .containsExactly("partition 0: 10", "partition 1: 20", "partition 2: 30");
    assertThat(Quantiles.of(stage.stage().tasks(), TaskField.SHUFFLE_READ_BYTES).median())
        .isEqualTo(30);
  }

  @Test
  void aRetriedStageGoesByPartitionIdAndNotByIndex() {
    assertThat(
            sizes(
                new MadeUpLog()
                    .stage(0, 1, 1, 200)
                    .run(task(9).shuffled(30, 1).ofPartition(42))
                    .worst()))
        .containsExactly("partition 42: 30");
  }

  @Test
  void withoutPartitionIdsARetriedStageHasOnlyTasks() {
    assertThat(sizes(new MadeUpLog().stage(0, 1, 1, 200).run(task(9).shuffled(30, 1)).worst()))
        .containsExactly("task 0: 30");
  }

  @Test
  void aRetryOfTheHotPartitionAloneIsJudgedAgainstTheFirstAttempt() {
    MadeUpLog retried =
        new MadeUpLog().stage(21).run(20, task(1000).shuffled(MIB, 9)).failStage("fetch failed");

    StageDiagnosis stage =
        retried
            .stage(0, 1, 1, 21)
            .run(task(50_000).shuffled(90 * MIB, 900).ofPartition(20))
            .worst();

    assertThat(stage.stage().label()).isEqualTo("0.1");
    assertThat(stage.finding().headline())
        .isEqualTo("One task read 90× the median and ran 50× as long");
  }

  @ParameterizedTest
  @CsvSource({"3.5.1, 8000", "4.0.0, 4000"})
  void undoesSpark4sMultiplyingOfRunTimeByCpus(String version, long millis) {
    StageDiagnosis stage =
        new MadeUpLog(version, 2, Map.of("spark.task.cpus", "2")).stage(1).run(task(8000)).worst();

    assertThat(stage.partitions().millis(0)).isEqualTo(millis);
  }

  private static List<String> sizes(StageDiagnosis stage) {
    Partitions partitions = stage.partitions();
    return IntStream.of(partitions.all())
        .mapToObj(row -> partitions.name(row) + ": " + partitions.bytes(row))
        .toList();
  }
}
