package skewlab.ui.diagnose;

import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import skewlab.base.Pauses;
import skewlab.base.Progress;
import skewlab.diagnosis.Diagnosis;
import skewlab.eventlog.EventLog;
import skewlab.live.Feed;
import skewlab.run.Run;
import skewlab.ui.common.Problem;
import skewlab.ui.common.Threads;

/**
 * Follows one feed at a time in the background, and says how that is going. Use it from the UI
 * thread.
 */
final class Watch {
  static final Duration PAUSE = Duration.ofSeconds(2);

  /** An opening that was cancelled just as it succeeded is never adopted, and ends by itself. */
  private static final int ADOPTION_SECONDS = 60;

  enum Phase {
    LIVE,
    RETRYING,
    STOPPED,
    ENDED
  }

  /**
   * @param reason why it is retrying or has stopped; empty if the user stopped it
   */
  record State(Phase phase, LocalTime lastNews, String reason) {}

  private final Threads threads;
  private final Duration pause;
  private final Consumer<OpenLog> onUpdate;
  private final ObjectProperty<@Nullable State> state = new SimpleObjectProperty<>();
  private @Nullable Follower current;

  Watch(Threads threads, Duration pause, Consumer<OpenLog> onUpdate) {
    this.threads = threads;
    this.pause = pause;
    this.onUpdate = onUpdate;
  }

  /** Null unless the open run came from a feed. */
  ObservableValue<@Nullable State> state() {
    return state;
  }

  /**
   * Call it in the background: it returns with the first run. Nothing more comes until it is
   * adopted.
   */
  Follower open(Feed feed, String name, List<EventLog> siblings, Progress progress)
      throws Exception {
    Follower follower = new Follower(feed, name, siblings, progress);
    threads.background().execute(follower.task);
    try {
      follower.first.get();
      return follower;
    } catch (InterruptedException cancelled) {
      follower.task.cancel(true);
      throw cancelled;
    } catch (ExecutionException failed) {
      if (failed.getCause() instanceof Error error) {
        throw error;
      }
      throw failed.getCause() instanceof Exception cause ? cause : failed;
    }
  }

  void adopt(Follower follower) {
    forget();
    current = follower;
    enter(Phase.LIVE, "");
    follower.adopted.countDown();
  }

  void stop() {
    if (current != null) {
      current.task.cancel(true);
      enter(Phase.STOPPED, "");
    }
  }

  void resume() {
    if (current != null) {
      Follower again = new Follower(current.feed, current.name, current.siblings, Progress.IGNORED);
      current.task.cancel(true);
      current = again;
      again.resumed = true;
      enter(Phase.RETRYING, "");
      threads.background().execute(again.task);
    }
  }

  void forget() {
    stop();
    current = null;
    state.set(null);
  }

  private void enter(Phase phase, String reason) {
    State before = state.get();
    state.set(
        new State(
            phase,
            phase == Phase.LIVE || before == null
                ? LocalTime.now(ZoneId.systemDefault())
                : before.lastNews(),
            reason));
  }

  /** One go at following a feed. */
  final class Follower implements Feed.Listener {
    private final Feed feed;
    private final String name;
    private final List<EventLog> siblings;
    private final FutureTask<Void> task;
    private final CompletableFuture<OpenLog> first = new CompletableFuture<>();
    private final CountDownLatch adopted = new CountDownLatch(1);
    private boolean resumed;

    private Follower(Feed feed, String name, List<EventLog> siblings, Progress progress) {
      this.feed = feed;
      this.name = name;
      this.siblings = siblings;
      task = new FutureTask<>(() -> follow(progress), null);
    }

    OpenLog first() {
      return first.join();
    }

    private void follow(Progress progress) {
      try {
        feed.follow(progress, pause, this);
        whileCurrent(() -> enter(Phase.ENDED, ""));
      } catch (RuntimeException | Error failure) {
        first.completeExceptionally(failure);
        whileCurrent(() -> enter(Phase.STOPPED, Problem.of(failure).message()));
      }
    }

    @Override
    public void update(Run run) {
      OpenLog log = new OpenLog(name, Diagnosis.of(run), siblings, false);
      if (!resumed && first.complete(log)) {
        awaitAdoption();
      } else {
        whileCurrent(
            () -> {
              enter(Phase.LIVE, "");
              onUpdate.accept(log);
            });
      }
    }

    private void awaitAdoption() {
      try {
        if (!adopted.await(ADOPTION_SECONDS, TimeUnit.SECONDS)) {
          throw new CancellationException();
        }
      } catch (InterruptedException interrupted) {
        throw Pauses.cancelled();
      }
    }

    @Override
    public void lost(String reason) {
      whileCurrent(() -> enter(Phase.RETRYING, reason));
    }

    private void whileCurrent(Runnable action) {
      threads
          .ui()
          .execute(
              () -> {
                if (current == this && !task.isCancelled()) {
                  action.run();
                }
              });
    }
  }
}
