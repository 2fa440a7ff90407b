package skewlab.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyedData;

/** The worker's life. Killing it would slow the other tests, so these have one of their own. */
@Timeout(180)
class LocalSparkTest {
  private static final DataSource SMALL = DataSource.ofQuery("SELECT 1 AS k");
  private static final SparkHub OWN =
      new SparkHub(
          new SparkHub.Launch(
              List.of("-Xmx600m", "-XX:TieredStopAtLevel=1", "-Down-worker"), Map.of()));

  @AfterAll
  static void stop() {
    OWN.close();
  }

  @Test
  void opensWhatSparksOwnLauncherOpens() {
    assertThat(
            WorkerCommand.of(
                Path.of("scratch"), new Wire.Start(SparkSettings.DEFAULTS, null), List.of()))
        .containsAll(
            Arrays.stream(JavaModuleOptions.defaultModuleOptionArray())
                .filter(option -> option.startsWith("--add-opens=java.base"))
                .toList());
  }

  @Test
  void cancellingAScanKeepsTheWorkerWarm() throws Exception {
    long before = answeringWorker().pid();

    cancelOnceTasksRun("SELECT id % 7 AS k FROM range(1000000000000)");

    assertThat(answeringWorker().pid()).isEqualTo(before);
  }

  @Test
  void cancellingWorksEvenOnATaskThatCannotBeInterrupted() throws Exception {
    ProcessHandle stuck = answeringWorker();

    cancelOnceTasksRun("SELECT concat(repeat('a', 200), id) RLIKE '(.*a){30}b' AS k FROM range(4)");

    stuck.onExit().get(30, TimeUnit.SECONDS);
    assertThat(answeringWorker().pid()).isNotEqualTo(stuck.pid());
  }

  @Test
  void runningOutOfMemoryIsAMessageAndLeavesNoScratchFiles() {
    Path scratch = scratchOf(answeringWorker());

    assertThatThrownBy(
            () ->
                OWN.service()
                    .describe(
                        DataSource.ofQuery(
                            "SELECT repeat('x', int(id) + 1500000000) FROM range(1)"),
                        Progress.IGNORED))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("ran out of memory");

    assertThat(scratch).doesNotExist();
  }

  @Test
  void aWorkerKilledInMidScanIsAMessage() {
    ProcessHandle worker = answeringWorker();

    assertThatThrownBy(
            () ->
                profile(
                    "SELECT id % 7 AS k FROM range(1000000000000)",
                    (step, fraction) -> worker.destroyForcibly()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Spark stopped unexpectedly");
  }

  @Test
  void theWorkerEndsAndCleansUpWhenTheAppIsKilled() throws Exception {
    String java = ProcessHandle.current().info().command().orElseThrow();
    Process app =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                "skewlab.Main",
                "keys",
                "--key=id",
                "--sql=FROM range(1000000000000)")
            .start();
    while (app.children()
        .noneMatch(
            child -> child.info().totalCpuDuration().orElse(Duration.ZERO).toSeconds() >= 2)) {
      Thread.sleep(100);
    }
    ProcessHandle worker = app.children().findFirst().orElseThrow();
    Path scratch = scratchOf(worker);

    app.destroyForcibly();

    // An orphan that has ended may wait to be reaped, with no command line left.
    while (worker.isAlive() && worker.info().command().isPresent()) {
      Thread.sleep(100);
    }
    assertThat(scratch).doesNotExist();
  }

  private static void cancelOnceTasksRun(String sql) throws Exception {
    CountDownLatch counting = new CountDownLatch(1);
    CompletableFuture<Throwable> outcome = new CompletableFuture<>();
    Progress progress =
        (step, fraction) -> {
          if (step.contains(" of ") && step.endsWith("tasks")) {
            counting.countDown();
          }
        };
    Thread scan = new Thread(() -> outcome.complete(catchThrowable(() -> profile(sql, progress))));
    scan.start();
    counting.await();
    // The stage is submitted a moment before its tasks are at work.
    Thread.sleep(1500);
    scan.interrupt();
    assertThat(outcome.get()).isInstanceOf(CancellationException.class);
  }

  private static void profile(String sql, Progress progress) {
    OWN.service()
        .profile(
            new KeyedData(DataSource.ofQuery(sql), List.of(Field.column("k", ""))), 200, progress);
  }

  private static ProcessHandle answeringWorker() {
    assertThat(OWN.service().describe(SMALL, Progress.IGNORED).firstRows())
        .containsExactly(List.of("1"));
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("-Down-worker"))
        .findFirst()
        .orElseThrow();
  }

  private static Path scratchOf(ProcessHandle worker) {
    Matcher option =
        Pattern.compile("-Djava.io.tmpdir=(.*?) -D")
            .matcher(worker.info().commandLine().orElseThrow());
    assertThat(option.find()).isTrue();
    assertThat(Path.of(option.group(1))).isDirectory();
    return Path.of(option.group(1));
  }
}
