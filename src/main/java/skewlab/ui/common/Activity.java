package skewlab.ui.common;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Progress;

/**
 * One piece of slow work at a time, with its progress and its outcome. Starting another cancels the
 * first, and the answer of cancelled work never arrives. Use it from the UI thread.
 */
public final class Activity {
  /** Slow work, which is cancelled by an interrupt. */
  @FunctionalInterface
  public interface Work<T> {
    T run(Progress progress) throws Exception;
  }

  private record Step(String name, double fraction) {}

  private final Threads threads;
  private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
  private final ReadOnlyStringWrapper step = new ReadOnlyStringWrapper("");
  private final ReadOnlyDoubleWrapper fraction = new ReadOnlyDoubleWrapper(Progress.UNKNOWN);
  private final ReadOnlyObjectWrapper<@Nullable Problem> problem = new ReadOnlyObjectWrapper<>();
  private @Nullable Attempt<?> current;

  public Activity(Threads threads) {
    this.threads = threads;
  }

  public <T> void start(String firstStep, Work<T> work, Consumer<T> onSuccess) {
    cancel();
    Attempt<T> attempt = new Attempt<>(work, onSuccess);
    current = attempt;
    show(new Step(firstStep, Progress.UNKNOWN));
    running.set(true);
    threads.background().execute(attempt.task);
  }

  /** Does quick work on the spot, and shows its bad input as slow work's would be shown. */
  public void attempt(Runnable work) {
    cancel();
    try {
      work.run();
    } catch (BadInputException wrong) {
      problem.set(Problem.of(wrong));
    }
  }

  /** Stops the work, if any, and forgets the last problem. */
  public void cancel() {
    if (current != null) {
      current.task.cancel(true);
      current = null;
    }
    running.set(false);
    problem.set(null);
  }

  public ReadOnlyBooleanProperty runningProperty() {
    return running.getReadOnlyProperty();
  }

  public ReadOnlyStringProperty stepProperty() {
    return step.getReadOnlyProperty();
  }

  public ReadOnlyDoubleProperty fractionProperty() {
    return fraction.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<@Nullable Problem> problemProperty() {
    return problem.getReadOnlyProperty();
  }

  private void show(Step latest) {
    step.set(latest.name());
    fraction.set(latest.fraction());
  }

  private final class Attempt<T> {
    private final FutureTask<Void> task;
    private final AtomicReference<@Nullable Step> unshown = new AtomicReference<>();

    Attempt(Work<T> work, Consumer<T> onSuccess) {
      task = new FutureTask<>(() -> run(work, onSuccess), null);
    }

    private void run(Work<T> work, Consumer<T> onSuccess) {
      try {
        T answer = work.run(this::report);
        finish(() -> onSuccess.accept(answer));
      } catch (Exception | Error failure) {
        finish(() -> problem.set(Problem.of(failure)));
      }
    }

    /** Reports that come faster than the window can show them are merged. */
    private void report(String name, double done) {
      if (unshown.getAndSet(new Step(name, done)) == null) {
        whileCurrent(() -> show(requireNonNull(unshown.getAndSet(null))));
      }
    }

    private void finish(Runnable outcome) {
      whileCurrent(
          () -> {
            current = null;
            running.set(false);
            outcome.run();
          });
    }

    private void whileCurrent(Runnable action) {
      threads
          .ui()
          .execute(
              () -> {
                if (current == this) {
                  action.run();
                }
              });
    }
  }
}
