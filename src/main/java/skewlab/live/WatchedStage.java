package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skewlab.eventlog.Excerpts;
import skewlab.run.Fragment;
import skewlab.run.JobProperties;
import skewlab.run.RunBuilder;
import skewlab.run.StageInfo;

/** One stage attempt of a running application. */
final class WatchedStage {
  /** These actions run a few partitions at a time, and the API does not say of how many. */
  private static final Pattern PARTIAL_ACTION =
      Pattern.compile(
          "(take|takeAsList|first|head|isEmpty|runJob|lookup|toLocalIterator|show|showString) at ");

  final int id;
  final int plannedTasks;
  final long executionId;
  private final List<String> scopes;
  private final int attempt;
  private final int firstAttemptsTasks;
  private final int resultRdd;
  private final String name;
  private final long submittedMillis;
  private final List<Integer> shuffledRdds;
  private final TaskPages tasks;
  private @Nullable Fragment fragment;
  private String status = "";
  private long completedMillis;
  private @Nullable String failure;
  private boolean writesShuffle;
  private int succeededTasks;
  private boolean untold = true;
  private boolean planIsStale;
  private boolean tasksAreFinal;

  WatchedStage(JsonNode data, StageGraph graph, long executionId, int firstAttemptsTasks) {
    this.executionId = executionId;
    this.firstAttemptsTasks = firstAttemptsTasks;
    id = data.path("stageId").asInt();
    attempt = data.path("attemptId").asInt();
    plannedTasks = data.path("numTasks").asInt();
    resultRdd = resultRddOf(data);
    name = Excerpts.description(data.path("name"));
    submittedMillis = ApiTime.millis(data.path("submissionTime"));
    scopes = List.copyOf(graph.scopes().getOrDefault(id, List.of()));
    shuffledRdds = List.copyOf(graph.shuffledRdds().getOrDefault(id, List.of()));
    tasks = new TaskPages(id, attempt, TaskPages.PAGE_TASKS);
  }

  static String keyOf(JsonNode data) {
    return data.path("stageId").asInt() + "/" + data.path("attemptId").asInt();
  }

  /** Spark lists the stage's own RDD first, and then its ancestors. */
  static int resultRddOf(JsonNode data) {
    return data.path("rddIds").path(0).asInt(-1);
  }

  void update(JsonNode data) {
    boolean changed = !status.equals(data.path("status").asText());
    untold |= changed;
    planIsStale |= changed;
    status = data.path("status").asText();
    completedMillis = ApiTime.millis(data.path("completionTime"));
    failure =
        status.equals("FAILED")
            ? Excerpts.stageFailure(data.path("failureReason").asText(""))
            : null;
    writesShuffle = data.path("shuffleWriteBytes").asLong() > 0;
    succeededTasks = data.path("numCompleteTasks").asInt();
  }

  /** Whether it began or ended since its query's plan was last read. */
  boolean planIsStale() {
    return planIsStale;
  }

  /** Takes what the query's later stages read, by RDD, and adds its own. */
  void placeIn(FormattedPlan plan, Map<Integer, Fragment> readers) {
    Optional<Fragment> found = plan.partRunBy(scopes, shuffledRdds.size(), readers.get(resultRdd));
    found.ifPresent(own -> shuffledRdds.forEach(rdd -> readers.put(rdd, own)));
    fragment = found.orElse(fragment);
    planIsStale = false;
    untold = true;
  }

  void tell(RunBuilder run) {
    if (!untold) {
      return;
    }
    StageInfo info =
        new StageInfo(
            id,
            attempt,
            name,
            plannedTasks,
            isPartial() ? 0 : Math.max(plannedTasks, firstAttemptsTasks),
            submittedMillis,
            completedMillis,
            failure,
            List.of(),
            resultRdd,
            shuffledRdds,
            scopes);
    if (status.equals("ACTIVE")) {
      run.stageSubmitted(info, JobProperties.NONE);
    } else {
      run.stageCompleted(info, List.of());
    }
    if (fragment != null) {
      run.stagePlanned(id, attempt, fragment);
    }
    untold = false;
  }

  /** What such a stage leaves unread is in partitions that it never meant to run. */
  private boolean isPartial() {
    return fragment == null
        ? !writesShuffle && !shuffledRdds.isEmpty() && PARTIAL_ACTION.matcher(name).lookingAt()
        : fragment.output() == null
            && fragment.nodes().stream().anyMatch(node -> node.name().endsWith("CollectLimit"));
  }

  boolean mayChange() {
    return !tasksAreFinal;
  }

  /** A task can end after its stage has, as the loser of a speculative race does. */
  void readTasks(Function<String, JsonNode> api, RunBuilder run) {
    tasks.catchUp(api, run);
    if (!status.equals("ACTIVE") && !tasks.anyRunning()) {
      tasksAreFinal = true;
      tasks.close(run);
    }
  }

  /** The UI has dropped the stage, so how its running tasks ended will never be known. */
  void forgotten(RunBuilder run) {
    tasksAreFinal = true;
    tasks.close(run);
  }

  long forgottenTasks() {
    return Math.max(0, succeededTasks - tasks.succeeded());
  }

  /** A query also runs stages that are no part of its plan, such as one that lists files. */
  boolean lacksPlan() {
    return executionId >= 0 && fragment == null && (!shuffledRdds.isEmpty() || scopes.isEmpty());
  }
}
