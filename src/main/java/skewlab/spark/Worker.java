package skewlab.spark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Pauses;
import skewlab.base.Progress;

/** Spark in a child JVM that starts on first need, stays warm, and starts again if it dies. */
final class Worker implements AutoCloseable {
  private final SparkHub.Launch launch;
  private final Wire.Start start;
  private final Consumer<String> statusListener;
  private final String name;
  private final String stopped;
  private final ReentrantLock turn = new ReentrantLock(true);
  private volatile boolean warming;
  private volatile String status;
  private volatile @Nullable WorkerProcess worker;

  Worker(SparkHub.Launch launch, Wire.Start start, Consumer<String> statusListener) {
    this.launch = launch;
    this.start = start;
    this.statusListener = statusListener;
    name = start.cluster() == null ? "Local Spark" : start.cluster().hostAndPort() + " · Spark";
    stopped = name + (start.cluster() == null ? " · starts when it is needed" : " · not connected");
    status = stopped;
  }

  Wire.Start start() {
    return start;
  }

  String status() {
    return status;
  }

  /** Runs the work unless Spark has already been started. */
  void warmUp(Runnable work) {
    if (worker == null && turn.tryLock()) {
      try {
        warming = true;
        work.run();
      } catch (BadInputException
          | CancellationException
              failed) { // The first request tries again, and has a place to show the failure.
      } finally {
        warming = false;
        turn.unlock();
      }
    }
  }

  /** A worker also ends by itself when the app's end of its pipe closes, however the app ends. */
  @Override
  public void close() {
    WorkerProcess last = worker;
    if (last != null) {
      last.close();
    }
  }

  Object call(Method method, Object[] arguments) {
    Progress progress = (Progress) arguments[arguments.length - 1];
    List<JsonNode> sent =
        Arrays.stream(arguments, 0, arguments.length - 1)
            .<JsonNode>map(Wire.JSON::valueToTree)
            .toList();
    try {
      if (turn.isLocked()) {
        progress.report(
            warming ? "Starting Spark" : "Waiting for Spark to finish other work",
            Progress.UNKNOWN);
      }
      turn.lockInterruptibly();
      try {
        JsonNode answer = running().call(method.getName(), sent, progress);
        return Wire.JSON.treeToValue(
            answer, Wire.JSON.constructType(method.getGenericReturnType()));
      } finally {
        turn.unlock();
      }
    } catch (InterruptedException interrupted) {
      throw Pauses.cancelled();
    } catch (IOException failed) {
      throw new BadInputException("Spark could not be started: " + failed.getMessage(), failed);
    }
  }

  private WorkerProcess running() throws IOException, InterruptedException {
    WorkerProcess current = worker;
    if (current == null || !current.awaitIdle()) {
      announce(name + " · starting");
      current =
          new WorkerProcess(
              launch,
              start,
              version -> announce(name + " " + version + " · ready"),
              () -> announce(stopped));
      worker = current;
    }
    return current;
  }

  private void announce(String text) {
    status = text;
    statusListener.accept(text);
  }
}
