package skewlab.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import skewlab.shuffle.Scheduling;

class ScheduleTest {
  @Property(seed = "8")
  void endsWhenTheFixLabsEstimateDoes(
      @ForAll @Size(min = 1, max = 60) List<@LongRange(min = 1, max = 1000) Long> times,
      @ForAll @IntRange(min = 1, max = 9) int cores) {
    long[] millis = times.stream().mapToLong(time -> time).toArray();

    assertThat(new Schedule(millis, cores).stageMillis())
        .isEqualTo(Scheduling.stageTime(millis, cores));
  }
}
