package skewlab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static skewlab.eventlog.MadeUpLog.MIB;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.run.JobProperties;
import skewlab.run.Origin;
import skewlab.run.RunBuilder;
import skewlab.run.StageInfo;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/** Twenty tasks read 1 MiB in a second each, and the last is still running when the log ends. */
class StuckTaskTest {
  private static final int ORDINARY_TASKS = 20;
  private static final long TASK_MILLIS = 1000;

  private final RunBuilder run = new RunBuilder(Origin.LOG);
  private long clock = 1;

  @ParameterizedTest
  @CsvSource({
    "1, 4000, STRAGGLER, with no more data than others",
    "4, 60000, STRAGGLER, and its data does not explain it",
    "4, 4000, NOT_JUDGED, with no skew among them",
    "5, 4000, HOT_PARTITION, 5× the median"
  })
  void isAStragglerOnlyWhenItsDataDoesNotExplainItsTime(
      long mib, long millis, Verdict verdict, String ending) {
    Finding finding = stuckOnAShuffle(mib, "1", millis);

    assertThat(finding.verdict()).isEqualTo(verdict);
    assertThat(finding.headline()).endsWith(ending);
  }

  @Test
  void aNewExecutorsFirstTaskMayWarmUp() {
    assertThat(stuckOnAShuffle(1, "2", 3500).verdict()).isEqualTo(Verdict.NOT_JUDGED);
  }

  @Test
  void aStuckScanIsPointedOutButNeitherDataNorMachineIsBlamed() {
    Finding finding = stuck(TaskField.INPUT_BYTES, List.of(), "1", 60_000);

    assertThat(finding.verdict()).isEqualTo(Verdict.NOT_JUDGED);
    assertThat(finding.headline())
        .isEqualTo(
            "The unfinished task ran at least 60× as long as the median, on input of unknown size");
    assertThat(finding.nextStep()).contains("large file", "Spark UI");
  }

  @Test
  void aScanThatHasOnlyJustBegunIsNotCalledStuck() {
    assertThat(stuck(TaskField.INPUT_BYTES, List.of(), "1", 2000).headline())
        .startsWith("The log ends after 20 of 21 tasks");
  }

  private Finding stuckOnAShuffle(long mib, String executor, long millis) {
    TaskReport mapper = finished(0, 0);
    mapper.set(TaskField.SHUFFLE_WRITE_BYTES, (ORDINARY_TASKS + mib) * MIB);
    run.task(mapper);
    run.stageCompleted(stage(0, 1, List.of()), List.of());
    return stuck(TaskField.SHUFFLE_READ_BYTES, List.of(0), executor, millis);
  }

  private Finding stuck(TaskField read, List<Integer> shuffledRdds, String executor, long millis) {
    run.stageSubmitted(stage(1, ORDINARY_TASKS + 1, shuffledRdds), JobProperties.NONE);
    for (int index = 0; index < ORDINARY_TASKS; index++) {
      TaskReport task = finished(1, index);
      task.set(read, MIB);
      run.task(task);
    }
    run.task(started(1, ORDINARY_TASKS, executor));
    run.seen(clock + millis);
    return Diagnosis.of(run.build()).labelled("1").orElseThrow().finding();
  }

  private TaskReport started(int stageId, int index, String executor) {
    TaskReport task = new TaskReport();
    task.stageId = stageId;
    task.state = TaskState.RUNNING;
    task.executor = executor;
    task.set(TaskField.ID, 100L * stageId + index);
    task.set(TaskField.INDEX, index);
    task.set(TaskField.PARTITION, index);
    task.set(TaskField.LAUNCH_TIME, clock);
    return task;
  }

  private TaskReport finished(int stageId, int index) {
    TaskReport task = started(stageId, index, "1");
    clock += TASK_MILLIS;
    task.state = TaskState.SUCCEEDED;
    task.set(TaskField.HAS_METRICS, 1);
    task.set(TaskField.RUN_TIME, TASK_MILLIS);
    task.set(TaskField.FINISH_TIME, clock);
    return task;
  }

  /** Its RDD has its own id. */
  private static StageInfo stage(int id, int tasks, List<Integer> shuffledRdds) {
    return new StageInfo(
        id, 0, "", tasks, tasks, 0, 0, null, List.of(), id, shuffledRdds, List.of());
  }
}
