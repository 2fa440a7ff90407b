package skewlab.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import skewlab.base.Pauses;
import skewlab.base.Progress;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.eventlog.Logs;
import skewlab.run.Stage;
import skewlab.run.TaskState;
import skewlab.run.Tasks;
import skewlab.spark.SharedSpark;

/** The one {@link StuckApplication} that all tests share. It ends when their JVM does. */
public final class RealSpark {
  private static final Duration PAUSE = Duration.ofMillis(200);
  private static RealSpark shared;

  public final String ui;
  public final String historyServer;
  final Path folder = Path.of("target", "stuck-application").toAbsolutePath();

  /** Held, so that its standard input stays open. */
  final Process process;

  /** Has polled since before the stuck query began. */
  final LiveApplication follower;

  private RealSpark() throws IOException {
    FileUtils.deleteDirectory(folder.toFile());
    Path history = Files.createDirectories(folder.resolve("history"));
    for (String name : List.of("null-left-join", "aqe-split")) {
      Files.copy(Logs.path("causes/" + name), history.resolve(name + ".zstd"));
    }
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    SharedSpark.openedPackages()
        .forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    command.addAll(
        List.of(
            "-Xmx1g",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Dlog4j2.configurationFile=" + System.getProperty("log4j2.configurationFile"),
            "-cp",
            System.getProperty("java.class.path"),
            StuckApplication.class.getName(),
            folder.toString()));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(folder.resolve("errors.txt").toFile());
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    process = builder.start();
    String ports = process.inputReader(UTF_8).readLine();
    assertThat(ports).as(Files.readString(folder.resolve("errors.txt"))).matches("\\d+ \\d+");
    ui = "http://127.0.0.1:" + ports.split(" ", 2)[0];
    historyServer = "http://127.0.0.1:" + ports.split(" ", 2)[1];
    follower = attach(ui, Login.NONE);
    awaitStuck();
  }

  public static synchronized RealSpark get() {
    try {
      shared = shared == null ? new RealSpark() : shared;
      return shared;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  HistoryServer history() {
    return (HistoryServer) SparkServer.at(UiAddress.of(historyServer), Login.NONE);
  }

  static LiveApplication attach(String address, Login login) {
    return (LiveApplication) SparkServer.at(UiAddress.of(address), login);
  }

  /** Polls all the way there, as the window does. */
  private void awaitStuck() {
    for (int polls = 0; polls < 1500; polls++) {
      StageDiagnosis worst = Diagnosis.of(follower.read(Progress.IGNORED)).stages().get(0);
      Tasks tasks = worst.stage().tasks();
      if (worst.stage().status() == Stage.Status.UNFINISHED
          && tasks.count(TaskState.SUCCEEDED) == 49
          && worst.verdict().isProblem()) {
        return;
      }
      Pauses.sleep(PAUSE);
    }
    throw new AssertionError("The application never got stuck");
  }
}
