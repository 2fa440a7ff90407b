package skewlab.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import skewlab.eventlog.Logs;
import skewlab.spark.SharedSpark;
import skewlab.ui.common.Threads;

class CompareViewModelTest {
  private static final Path ONE = Logs.path("causes/null-left-join");
  private static final Path OTHER = Logs.path("causes/aqe-split");

  private final CompareViewModel model =
      new CompareViewModel(Threads.ON_THE_SPOT, SharedSpark.SPARK);

  @Test
  void ofTwoLogsDroppedTogetherTheOlderComesFirst() {
    for (List<Path> dropped : List.of(List.of(ONE, OTHER), List.of(OTHER, ONE))) {
      model.openBoth(dropped);

      assertThat(model.before.get().lastSeenMillis())
          .isLessThan(model.after.get().lastSeenMillis());
      assertThat(model.comparison.get()).isNotNull();
    }
  }

  @Test
  void threeFilesAreRefused() {
    model.openBoth(List.of(ONE, OTHER, ONE));

    assertThat(model.loading(model.before).problemProperty().get().message())
        .isEqualTo("Drop two logs or two profiles, not 3 files.");
  }
}
