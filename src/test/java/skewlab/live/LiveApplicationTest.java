package skewlab.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.Pauses;
import skewlab.base.Progress;
import skewlab.diagnosis.AqeReason;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.SummaryMetric;
import skewlab.diagnosis.TimeLost;
import skewlab.diagnosis.Verdict;
import skewlab.eventlog.Logs;
import skewlab.run.Run;
import skewlab.run.Stage;

/** Against a real application that is stuck on its null keys, and a real History Server. */
class LiveApplicationTest {
  private final RealSpark spark = RealSpark.get();

  private static StageDiagnosis worst(LiveApplication application) {
    return Diagnosis.of(application.read(Progress.IGNORED)).stages().get(0);
  }

  @Test
  void diagnosesTheStuckTaskFromWhatUpstreamWrote() {
    StageDiagnosis stuck = worst(RealSpark.attach(spark.ui, Login.NONE));

    assertThat(stuck.verdict()).isEqualTo(Verdict.HOT_PARTITION);
    assertThat(stuck.operation().description())
        .isEqualTo("left join of orders and customers on customer_id");
    assertThat(stuck.culprits().unfinishedLoad().rows()).isBetween(30_000L, 32_000L);
    assertThat(stuck.notes().get(0).title()).contains("NULL");
    assertThat(stuck.finding().evidence())
        .anyMatch(line -> line.startsWith("Partition 42 is running"));
  }

  @Test
  void aRunningTasksTimeMovesOnWithNoHeartbeat() {
    LiveApplication application = RealSpark.attach(spark.ui, Login.NONE);
    StageDiagnosis first = worst(application);
    Pauses.sleep(Duration.ofMillis(20));
    StageDiagnosis second = worst(application);

    assertThat(second.partitions().millis(second.culprits().worst()))
        .isGreaterThan(first.partitions().millis(first.culprits().worst()));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void finishedStagesAreAsInTheLog(boolean followed) {
    Diagnosis live =
        Diagnosis.of(
            (followed ? spark.follower : RealSpark.attach(spark.ui, Login.NONE))
                .read(Progress.IGNORED));
    List<StageDiagnosis> logged =
        Diagnosis.of(Logs.read(spark.folder.resolve("logs"))).stages().stream()
            .filter(stage -> stage.stage().status() == Stage.Status.SUCCEEDED)
            .toList();

    assertThat(logged)
        .hasSize(live.stages().size() - 1)
        .extracting(StageDiagnosis::verdict)
        .contains(Verdict.HOT_PARTITION, Verdict.JOIN_EXPLOSION, Verdict.BALANCED);
    assertThat(logged)
        .allSatisfy(
            stage ->
                assertThat(figures(Logs.stage(live, stage.stage().label())))
                    .isEqualTo(figures(stage)));
  }

  private static List<Object> figures(StageDiagnosis stage) {
    return List.of(
        stage.oneLine(),

        // Its headline has the rows that one task made, which only a log gives.
        stage.verdict() == Verdict.JOIN_EXPLOSION ? "" : stage.finding().headline(),
        stage.operation().description(),
        stage.operation().keys(),
        SummaryMetric.of(stage.stage().tasks()),
        stage.timeLost().map(TimeLost::millis),
        stage.shuffleContext().map(shuffle -> shuffle.hot().get(0).suspect()),
        stage.aqe().stream().map(AqeReason::kind).distinct().toList(),
        stage.stage().clusterCores(),
        Optional.ofNullable(stage.stage().query()),
        stage.shuffleContext().map(ShuffleContext::confirmingQuery));
  }

  @Test
  void aStageThatRunsOnlySomePartitionsIsNotTakenForTheWholeShuffle() {
    assertThat(spark.follower.read(Progress.IGNORED).stages())
        .filteredOn(
            stage ->
                stage.query().description().equals("a few rows")
                    && !stage.info().shuffledRdds().isEmpty())
        .isNotEmpty()
        .allMatch(stage -> stage.info().partitions() == 0);
  }

  @Test
  void masksASecretInATasksError() {
    assertThat(
            String.join("\n", Logs.sentences(Diagnosis.of(spark.follower.read(Progress.IGNORED)))))
        .contains("IllegalStateException: no entry with password=***")
        .doesNotContain("hunter2");
  }

  @Test
  void behindAProxyItSendsItsTokenAndAsksOnlyForWhatCanChange() throws IOException {
    try (LoopbackServer proxy = LoopbackServer.before(spark.ui, "/proxy/app_7")) {
      LiveApplication application =
          RealSpark.attach(
              proxy.address() + "/proxy/app_7/stages/stage/?id=3", Login.of("", "t0ken"));
      int stage = worst(application).stage().id();
      assertThat(proxy.requests).allMatch(request -> request.startsWith("GET /proxy/app_7/"));
      assertThat(proxy.logins).hasSameSizeAs(proxy.requests).containsOnly("Bearer t0ken");

      proxy.requests.clear();
      assertThat(worst(application).verdict()).isEqualTo(Verdict.HOT_PARTITION);
      assertThat(proxy.requests)
          .hasSize(4)
          .last()
          .asString()
          .contains("/stages/" + stage + "/0/taskList?offset=42&");
    }
  }

  @Test
  void withOnlyTheApiItStillJudgesAndSaysWhatItLacks() throws IOException {
    HttpHandler relay = LoopbackServer.relay(spark.ui, "");
    try (LoopbackServer gateway =
        new LoopbackServer(
            exchange ->
                (exchange.getRequestURI().getPath().startsWith("/api/")
                        ? relay
                        : LoopbackServer.redirect("/login"))
                    .handle(exchange))) {
      Diagnosis diagnosis =
          Diagnosis.of(RealSpark.attach(gateway.address(), Login.NONE).read(Progress.IGNORED));

      assertThat(diagnosis.stages().get(0).verdict()).isEqualTo(Verdict.HOT_PARTITION);
      assertThat(diagnosis.stages().get(0).aqe())
          .extracting(AqeReason::kind)
          .containsExactly(AqeReason.Kind.UNKNOWN);
      assertThat(diagnosis.run().warnings())
          .anyMatch(warning -> warning.contains("keys are not known"));
    }
  }

  @Test
  void saysWhenTheUiHasForgottenTasks() throws IOException {
    HttpHandler relay = LoopbackServer.relay(spark.ui, "");
    try (LoopbackServer forgetful =
        new LoopbackServer(
            exchange -> {
              if (exchange.getRequestURI().getPath().endsWith("/stages/0/0/taskList")) {
                LoopbackServer.answer(exchange, 200, "[]".getBytes(UTF_8));
              } else {
                relay.handle(exchange);
              }
            })) {
      assertThat(
              RealSpark.attach(forgetful.address(), Login.NONE).read(Progress.IGNORED).warnings())
          .anyMatch(warning -> warning.startsWith("The Spark UI forgot 3 finished tasks"));
    }
  }

  @Test
  void ridesOutADropAndGivesUpOnALongOne() throws IOException {
    try (LoopbackServer proxy = LoopbackServer.before(spark.ui, "")) {
      HttpHandler working = proxy.handler;
      List<String> heard = new ArrayList<>();
      Feed.Listener listener =
          new Feed.Listener() {
            @Override
            public void update(Run run) {
              heard.add(Diagnosis.of(run).stages().get(0).verdict().id());
              proxy.loseTheApplication();
            }

            @Override
            public void lost(String reason) {
              heard.add("lost");
              proxy.handler = heard.size() == 2 ? working : proxy.handler;
            }
          };

      assertThatThrownBy(
              () ->
                  RealSpark.attach(proxy.address(), Login.NONE)
                      .follow(Progress.IGNORED, Duration.ofMillis(1), listener))
          .hasMessageContaining("HTTP 502");
      assertThat(heard).startsWith("hot-partition", "lost", "hot-partition", "lost");
    }
  }

  @Test
  void aHistoryServerListsItsApplicationsAndGivesTheirLogs() {
    HistoryServer server = spark.history();
    List<String> steps = new CopyOnWriteArrayList<>();
    Run expected = Logs.diagnosis("causes/null-left-join").run();
    Attempt attempt =
        server.attempts().stream()
            .filter(each -> each.id().equals(expected.application().id()))
            .findFirst()
            .orElseThrow();

    Run run = server.read(attempt, (step, fraction) -> steps.add(step));

    assertThat(server.attempts()).hasSize(2);
    assertThat(Logs.sentences(Diagnosis.of(run))).isEqualTo(Logs.sentences(Diagnosis.of(expected)));
    assertThat(steps).anyMatch(step -> step.startsWith("Downloading the log: "));
  }

  @Test
  void aDownloadCanBeCancelled() {
    HistoryServer server = spark.history();

    assertThatThrownBy(
            () ->
                server.read(
                    server.attempts().get(0),
                    (step, fraction) -> Thread.currentThread().interrupt()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
