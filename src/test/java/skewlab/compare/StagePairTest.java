package skewlab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static skewlab.eventlog.MadeUpLog.MIB;
import static skewlab.eventlog.MadeUpLog.task;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.eventlog.Logs;
import skewlab.eventlog.MadeUpLog;

class StagePairTest {
  /** What the last of 21 tasks is like. */
  enum Last {
    EVEN(task(1000).shuffled(MIB, 10_000)),
    HOT(task(19_000).shuffled(90 * MIB, 900_000)),
    UNMEASURED(task(19_000).withoutMetrics());

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes it once it is built.
    private final MadeUpLog.Task task;

    Last(MadeUpLog.Task task) {
      this.task = task;
    }

    StageDiagnosis stage() {
      return new MadeUpLog().stage(21).run(20, EVEN.task).run(task).worst();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HOT        | EVEN       | The fix worked: the skew is gone, and the stage is 4× as fast
          HOT        | HOT        | The skew is still there, and the stage takes about as long
          EVEN       | HOT        | Skew has appeared, and the stage takes 4× as long
          EVEN       | EVEN       | Neither run is skewed here, and the stage takes about as long
          EVEN       | UNMEASURED | The stage takes 4× as long, but the second run lacks the metrics to judge for skew
          HOT        | UNMEASURED | The stage takes about as long, but the second run lacks the metrics to judge for skew
          UNMEASURED | EVEN       | The stage is 4× as fast, but the first run lacks the metrics to judge for skew
          UNMEASURED | HOT        | The second run is skewed, and the stage takes about as long
          """)
  void saysOfSkewOnlyWhatBothRunsShow(Last before, Last after, String headline) {
    assertThat(new StagePair(before.stage(), after.stage()).headline()).isEqualTo(headline);
  }

  @Test
  void theTimesOfAStuckStageAreOnlyAFloor() {
    StagePair pair = new StagePair(Logs.worst("causes/stuck"), Logs.worst("causes/null-left-join"));

    assertThat(pair.figures())
        .filteredOn(figure -> figure.id().matches("time|longest"))
        .hasSize(2)
        .allMatch(figure -> figure.before().startsWith("≥ ") && !figure.after().startsWith("≥"));
  }
}
