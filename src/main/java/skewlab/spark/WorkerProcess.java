package skewlab.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import skewlab.base.BadInputException;
import skewlab.base.Progress;

/** One life of the child JVM, which works on one request at a time. */
final class WorkerProcess implements AutoCloseable {
  private static final int CANCEL_GRACE_SECONDS = 5;
  private static final int JVM_OUT_OF_MEMORY = 3;
  private static final int SPARK_OUT_OF_MEMORY = 52;

  private record Call(long id, Progress progress, CompletableFuture<JsonNode> answer) {}

  private final boolean onCluster;
  private final Path scratch;
  private final Process process;
  private final PrintStream requests;
  private final Thread errorReader;
  private final Consumer<String> onReady;
  private final CompletableFuture<String> causeOfDeath = new CompletableFuture<>();
  private volatile String lastError = "";
  private volatile Call latest =
      new Call(0, Progress.IGNORED, CompletableFuture.completedFuture(NullNode.instance));

  /** {@code onReady} is given Spark's version once it has started. */
  WorkerProcess(SparkHub.Launch launch, Wire.Start start, Consumer<String> onReady, Runnable onExit)
      throws IOException {
    this.onReady = onReady;
    onCluster = start.cluster() != null;
    scratch = Files.createTempDirectory("skewlab-spark-");
    ProcessBuilder builder =
        new ProcessBuilder(WorkerCommand.of(scratch, start, launch.jvmOptions()));
    // A Spark installation's variables would move scratch files and open other addresses.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("SPARK_") || name.equals("LOCAL_DIRS"));
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder.environment().put("SPARK_LOCAL_HOSTNAME", "localhost");
    builder.environment().putAll(launch.environment());
    process = builder.start();
    requests = new PrintStream(process.getOutputStream(), true, UTF_8);
    Wire.send(requests, start);
    errorReader = daemon("errors", this::readErrors);
    daemon(
        "replies",
        () -> {
          readReplies();
          onExit.run();
          causeOfDeath.complete(explainExit());
          latest.answer().completeExceptionally(new BadInputException(causeOfDeath.join()));
        });
  }

  /** Waits for a cancelled request to end, and says whether the process lived through it. */
  boolean awaitIdle() throws InterruptedException {
    try {
      latest.answer().get();
    } catch (ExecutionException alreadyReported) {
      // Its caller has had the failure, or has left.
    }
    return process.isAlive();
  }

  JsonNode call(String method, List<JsonNode> arguments, Progress progress)
      throws InterruptedException {
    Call call = new Call(latest.id() + 1, progress, new CompletableFuture<>());
    latest = call;
    if (causeOfDeath.isDone()) {
      call.answer().completeExceptionally(new BadInputException(causeOfDeath.join()));
    }
    Wire.send(requests, new Wire.Request(call.id(), method, arguments));
    try {
      return call.answer().get();
    } catch (ExecutionException failed) {
      throw new BadInputException(
          String.valueOf(requireNonNull(failed.getCause()).getMessage()), failed);
    } catch (InterruptedException cancelled) {
      Wire.send(requests, new Wire.Request(call.id(), Wire.CANCEL, List.of()));
      // Some work, such as a runaway regular expression, cannot be interrupted.
      CompletableFuture.delayedExecutor(CANCEL_GRACE_SECONDS, TimeUnit.SECONDS)
          .execute(
              () -> {
                if (!call.answer().isDone()) {
                  close();
                }
              });
      throw cancelled;
    }
  }

  /** Only a session on a cluster is worth a moment to end in order. */
  @Override
  public synchronized void close() {
    if (onCluster) {
      requests.close();
      process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join();
    }
    // Through the handle, which leaves the pipes open for their readers to finish.
    process.toHandle().destroyForcibly();
    process.onExit().join();
    FileUtils.deleteQuietly(scratch.toFile());
  }

  private void readReplies() {
    try (BufferedReader lines = process.inputReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        accept(Wire.JSON.readValue(line, Wire.Reply.class));
      }
      process.waitFor(2, TimeUnit.SECONDS);
      errorReader.join(1000);
    } catch (IOException | InterruptedException broken) {
      lastError = String.valueOf(broken.getMessage());
    } finally {
      close();
    }
  }

  private void accept(Wire.Reply reply) throws IOException {
    Call call = latest;
    if (reply.kind() == Wire.Kind.READY) {
      onReady.accept(reply.body().asText());
    } else if (reply.id() == call.id()) {
      switch (reply.kind()) {
        case PROGRESS -> {
          Wire.Step step = Wire.JSON.treeToValue(reply.body(), Wire.Step.class);
          call.progress().report(step.name(), step.fraction());
        }
        case LOST -> {
          close();
          call.answer().completeExceptionally(new BadInputException(reply.body().asText()));
        }
        case ANSWER -> call.answer().complete(reply.body());
        default ->
            call.answer().completeExceptionally(new BadInputException(reply.body().asText()));
      }
    }
  }

  private void readErrors() {
    try (BufferedReader lines = process.errorReader(UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!line.isBlank() && !line.startsWith("\t") && !line.startsWith("WARNING")) {
          lastError = line;
        }
      }
    } catch (IOException closed) {
      // The process has ended, and its exit code says how.
    }
  }

  private String explainExit() {
    int code = process.exitValue();
    if (code == JVM_OUT_OF_MEMORY || code == SPARK_OUT_OF_MEMORY) {
      return "Spark ran out of memory and stopped. It starts again on the next try; give it more"
          + " memory in Spark settings, or fewer rows.";
    }
    return "Spark stopped unexpectedly (exit code "
        + code
        + (lastError.isEmpty() ? "" : ": " + lastError)
        + "). It starts again on the next try.";
  }

  private static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, "skewlab-spark-" + name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
