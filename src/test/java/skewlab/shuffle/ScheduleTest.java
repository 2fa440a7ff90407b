package skewlab.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScheduleTest {
  @Test
  void eachTaskTakesTheFirstCoreToComeFree() {
    Schedule schedule = new Schedule(new long[] {10, 2, 3, 4, 5}, 2);

    assertThat(schedule.coreOfTask()).containsExactly(0, 1, 1, 1, 1);
    assertThat(schedule.startMillis()).containsExactly(0, 0, 2, 5, 9);
    assertThat(schedule.stageMillis()).isEqualTo(14);
  }

  @Test
  void noNumberOfCoresBeatsTheLongestTask() {
    assertThat(new Schedule(new long[] {10, 2, 3}, Long.MAX_VALUE).stageMillis()).isEqualTo(10);
  }
}
