package skewlab.spark.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import skewlab.base.Progress;
import skewlab.base.Secrets;
import skewlab.keys.Cluster;
import skewlab.spark.SparkService;
import skewlab.spark.Wire;

/** Answers the app's requests from standard input until that closes, which it does with the app. */
public final class WorkerMain {
  private final PrintStream replies;
  private final ExecutorService sparkThread = Executors.newSingleThreadExecutor();
  private final CompletableFuture<Engine> engine;
  private final CompletableFuture<SparkService> service;
  private final @Nullable Cluster cluster;
  private @Nullable Answering latest;

  private WorkerMain(PrintStream replies, Path scratch, Wire.Start start) {
    cluster = start.cluster();
    this.replies = replies;
    engine =
        CompletableFuture.supplyAsync(
            () ->
                start.cluster() == null
                    ? new LocalEngine(scratch, start.settings().options())
                    : new ConnectEngine(start.cluster()),
            sparkThread);
    service =
        engine.thenApply(
            started -> {
              reply(0, Wire.Kind.READY, started.session().version());
              return new WorkerService(started);
            });
  }

  public static void main(String[] args) throws IOException {
    Path scratch = Path.of(args[0]);
    PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    System.setOut(System.err);
    // Ctrl+C in a terminal reaches this process too, and the app may then be gone.
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(scratch.toFile())));

    try (BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
      WorkerMain worker =
          new WorkerMain(
              replies, scratch, Wire.JSON.readValue(requests.readLine(), Wire.Start.class));
      for (String line = requests.readLine(); line != null; line = requests.readLine()) {
        worker.accept(Wire.JSON.readValue(line, Wire.Request.class));
      }
      worker.leaveCluster();
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
      Runtime.getRuntime().halt(0);
    }
  }

  private void accept(Wire.Request request) {
    if (!request.method().equals(Wire.CANCEL)) {
      if (!engine.isDone()) {
        reply(
            request.id(),
            Wire.Kind.PROGRESS,
            new Wire.Step(
                cluster == null ? "Starting Spark" : "Connecting to " + cluster.hostAndPort(),
                Progress.UNKNOWN));
      }
      latest = new Answering(request);
      sparkThread.execute(latest);
    } else if (latest != null && latest.request.id() == request.id()) {
      latest.cancel();
    }
  }

  /** Or the cluster would go on with a scan that nobody is waiting for. */
  private void leaveCluster() {
    if (cluster != null && engine.isDone() && !engine.isCompletedExceptionally()) {
      engine.join().session().stop();
    }
  }

  /**
   * A session that never started or has lost its server ends, so that the next try has a new one.
   */
  private void fail(long id, Throwable failure) {
    Optional<String> lost =
        cluster == null ? Optional.empty() : ConnectionErrors.explain(failure, cluster);
    String message = Secrets.mask(lost.orElseGet(() -> SparkErrors.explain(failure)));
    reply(
        id,
        lost.isPresent() || engine.isCompletedExceptionally() ? Wire.Kind.LOST : Wire.Kind.FAILURE,
        cluster == null || cluster.token().isEmpty()
            ? message
            : message.replace(cluster.token(), Secrets.MASK));
  }

  private void reply(long id, Wire.Kind kind, Object body) {
    Wire.send(replies, new Wire.Reply(id, kind, Wire.JSON.valueToTree(body)));
  }

  /** One request, which gets its last reply exactly once: here, or on being cancelled unstarted. */
  private final class Answering implements Runnable {
    private final Wire.Request request;
    private final AtomicBoolean claimed = new AtomicBoolean();
    private volatile boolean cancelled;

    Answering(Wire.Request request) {
      this.request = request;
    }

    void cancel() {
      cancelled = true;
      if (claimed.compareAndSet(false, true)) {
        reply(request.id(), Wire.Kind.FAILURE, "Cancelled.");
      } else if (!engine.isCompletedExceptionally()) {
        engine.join().cancelJobs();
      }
    }

    @Override
    public void run() {
      if (!claimed.compareAndSet(false, true)) {
        return;
      }
      // Such as when Spark's jars are missing. The app would wait for ever for a reply.
      Thread.currentThread()
          .setUncaughtExceptionHandler(
              (thread, error) ->
                  reply(
                      request.id(),
                      Wire.Kind.LOST,
                      "Spark could not run: " + Secrets.mask(error.toString())));
      try {
        reply(request.id(), Wire.Kind.ANSWER, invoke());
      } catch (InvocationTargetException failed) {
        engine.join().awaitTasks();
        fail(request.id(), requireNonNull(failed.getCause()));
      } catch (ReflectiveOperationException | IOException | RuntimeException failed) {
        fail(request.id(), failed);
      }
    }

    private Object invoke() throws ReflectiveOperationException, IOException {
      Method method =
          Arrays.stream(SparkService.class.getMethods())
              .filter(each -> each.getName().equals(request.method()))
              .findFirst()
              .orElseThrow();
      Object[] arguments = new Object[method.getParameterCount()];
      for (int i = 0; i < arguments.length - 1; i++) {
        arguments[i] =
            Wire.JSON.treeToValue(
                request.arguments().get(i),
                Wire.JSON.constructType(method.getGenericParameterTypes()[i]));
      }
      arguments[arguments.length - 1] = (Progress) this::report;
      return method.invoke(service.join(), arguments);
    }

    private void report(String step, double fraction) {
      if (cancelled) {
        // The cancel came between two of this request's jobs.
        engine.join().cancelJobs();
      }
      reply(request.id(), Wire.Kind.PROGRESS, new Wire.Step(step, fraction));
    }
  }
}
