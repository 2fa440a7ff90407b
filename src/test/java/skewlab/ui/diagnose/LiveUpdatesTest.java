package skewlab.ui.diagnose;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.Aliases;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.eventlog.Logs;
import skewlab.live.Feed;
import skewlab.run.Run;
import skewlab.run.Stage;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.run.Tasks;
import skewlab.ui.FakeDesktop;
import skewlab.ui.common.Threads;

/** A feed's later runs, with the test's thread as the UI's. */
@Timeout(120)
class LiveUpdatesTest {
  private final Preferences preferences =
      Preferences.userRoot().node("skewlab-test-" + UUID.randomUUID());
  private final BlockingQueue<Runnable> uiWork = new LinkedBlockingQueue<>();
  private final BlockingQueue<Optional<Run>> runs = new LinkedBlockingQueue<>();
  private final CountDownLatch feedEnded = new CountDownLatch(1);
  private final DiagnoseViewModel model =
      new DiagnoseViewModel(
          new Threads(Threads.ofWindow().background(), uiWork::add),
          new FakeDesktop(),
          new RecentLogs(preferences),
          any -> {},
          any -> {});
  private final Run finished = Logs.diagnosis("causes/null-left-join").run();

  private void feed(Progress progress, Duration pause, Feed.Listener listener) {
    try {
      while (true) {
        listener.update(
            runs.take().orElseThrow(() -> new BadInputException("Nothing is listening.")));
      }
    } catch (InterruptedException stopped) {
      feedEnded.countDown();
    }
  }

  private void until(BooleanSupplier done) throws InterruptedException {
    while (!done.getAsBoolean()) {
      uiWork.take().run();
    }
  }

  @BeforeEach
  void attachHalfWayThroughTheJoin() throws InterruptedException {
    String text = Logs.text("causes/null-left-join");
    runs.add(Optional.of(Logs.read(text.substring(0, text.length() / 2).getBytes(UTF_8))));
    model.opener.follow(this::feed, "driver", List.of());
    until(() -> model.stages.figures().getValue() != null);
  }

  @AfterEach
  void close() throws BackingStoreException {
    model.close();
    preferences.removeNode();
  }

  private long selectedTaskId() {
    return model
        .stages
        .figures()
        .getValue()
        .stage
        .stage()
        .tasks()
        .get(TaskField.ID, model.stages.selectedTask.get());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anUpdateKeepsTheStageTheTaskAndTheFilter(boolean hidden) throws InterruptedException {
    if (hidden) {
      model.hideValues(Aliases.keptIn(preferences));
      until(() -> model.stages.figures().getValue() != null);
    }
    Tasks tasks = model.stages.chosen().getValue().stage().tasks();
    int row = tasks.rows(each -> tasks.state(each) == TaskState.RUNNING)[0];
    model.stages.selectedTask.set(row);
    long id = selectedTaskId();
    model.stages.filter.set("scan");

    runs.add(Optional.of(finished));
    until(() -> model.stages.figures().getValue().stage.stage().status() == Stage.Status.SUCCEEDED);

    assertThat(model.stages.chosenLabel()).isEqualTo("4");
    assertThat(model.stages.selectedTask.get()).isNotEqualTo(row);
    assertThat(selectedTaskId()).isEqualTo(id);
    assertThat(model.stages.filter.get()).isEqualTo("scan");
    assertThat(model.stages.entries).hasSize(2);
    assertThat(model.opened().getValue().diagnosis().run().name().equals("nightly-orders"))
        .isEqualTo(!hidden);
  }

  @Test
  void aFinishedStageIsNotDrawnAgain() throws InterruptedException {
    model.stages.choose(model.opened().getValue().diagnosis().labelled("2").orElseThrow());
    until(() -> model.stages.figures().getValue().stage.stage().id() == 2);
    StageFigures shown = model.stages.figures().getValue();

    runs.add(Optional.of(finished));
    until(() -> model.opened().getValue().diagnosis().run().application().complete());

    assertThat(model.stages.chosenLabel()).isEqualTo("2");
    assertThat(model.stages.drawing.runningProperty().get()).isFalse();
    assertThat(model.stages.figures().getValue()).isSameAs(shown);
  }

  @Test
  void afterADropEveryStageStaysToBeSavedAndItCanResume() throws InterruptedException {
    runs.add(Optional.empty());
    until(() -> model.watch().state().getValue().phase() == Watch.Phase.STOPPED);

    assertThat(model.watch().state().getValue().reason()).isEqualTo("Nothing is listening.");
    assertThat(model.lookedAt()).containsExactlyInAnyOrder("0", "1", "2", "3", "4");

    runs.add(Optional.of(finished));
    model.watch().resume();
    until(() -> model.opened().getValue().diagnosis().run().application().complete());
    assertThat(model.watch().state().getValue().phase()).isEqualTo(Watch.Phase.LIVE);
  }

  @Test
  void openingAnotherLogEndsTheFeed() throws InterruptedException {
    runs.add(Optional.of(finished));
    until(() -> model.opened().getValue().diagnosis().run().application().complete());

    model.opener.openSample();
    until(() -> model.opened().getValue().sample());

    feedEnded.await();
    assertThat(model.watch().state().getValue()).isNull();
  }
}
