package skewlab.spark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Progress;

/** Spark in a child JVM that starts on first need, stays warm, and starts again if it dies. */
public final class LocalSpark implements AutoCloseable {
  /** What to add to the child's JVM options and environment. */
  public record Options(List<String> jvmOptions, Map<String, String> environment) {
    public static final Options DEFAULTS = new Options(List.of(), Map.of());
  }

  private static final String STOPPED = "Local Spark · starts when it is needed";

  private final Options options;
  private final ReentrantLock turn = new ReentrantLock(true);
  private volatile Consumer<String> statusListener = text -> {};
  private volatile String status = STOPPED;
  private volatile @Nullable WorkerProcess worker;

  public LocalSpark(Options options) {
    this.options = options;
  }

  public SparkService service() {
    return (SparkService)
        Proxy.newProxyInstance(
            SparkService.class.getClassLoader(),
            new Class<?>[] {SparkService.class},
            (proxy, method, arguments) ->
                method.getDeclaringClass() == Object.class
                    ? method.invoke(this, arguments)
                    : call(method, arguments));
  }

  /** The listener hears the status now, and later from any thread. */
  public void watchStatus(Consumer<String> listener) {
    statusListener = listener;
    listener.accept(status);
  }

  /** Starts Spark without waiting for it, while the user is still choosing what to scan. */
  public void warmUp() {
    if (worker == null && turn.tryLock()) {
      try {
        running();
      } catch (IOException | InterruptedException failed) {
        // The first request tries again, and has a place to show the failure.
      } finally {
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

  private Object call(Method method, Object[] arguments) {
    Progress progress = (Progress) arguments[arguments.length - 1];
    List<JsonNode> sent =
        Arrays.stream(arguments, 0, arguments.length - 1)
            .<JsonNode>map(Wire.JSON::valueToTree)
            .toList();
    try {
      if (turn.isLocked()) {
        progress.report("Waiting for Spark to finish other work", Progress.UNKNOWN);
      }
      turn.lockInterruptibly();
      try {
        JsonNode answer = running().call(method.getName(), sent, progress);
        return Wire.JSON.treeToValue(
            answer, Wire.JSON.constructType(method.getGenericReturnType()));
      } finally {
        turn.unlock();
      }
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (IOException failed) {
      throw new BadInputException("Spark could not be started: " + failed.getMessage(), failed);
    }
  }

  private WorkerProcess running() throws IOException, InterruptedException {
    WorkerProcess current = worker;
    if (current == null || !current.awaitIdle()) {
      announce("Local Spark · starting");
      current =
          new WorkerProcess(
              options,
              version -> announce("Local Spark " + version + " · ready"),
              () -> announce(STOPPED));
      worker = current;
    }
    return current;
  }

  private void announce(String text) {
    status = text;
    statusListener.accept(text);
  }
}
