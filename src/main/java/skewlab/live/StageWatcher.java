package skewlab.live;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.base.Units;
import skewlab.run.JobProperties;
import skewlab.run.Place;
import skewlab.run.RunBuilder;
import skewlab.run.Settings;

/** Keeps a run's stages in step with the UI's, asking only about those that can have changed. */
final class StageWatcher {
  /** A short stage can come and go unseen while the active ones stay the same. */
  private static final int POLLS_BETWEEN_LISTINGS = 15;

  private final UiClient client;
  private final String application;
  private final RunBuilder run;
  private final Queries queries;
  private final Map<String, WatchedStage> stages = new LinkedHashMap<>();
  private final Map<String, Boolean> executorIsUp = new HashMap<>();
  private Set<String> active = Set.of();
  private int pollsUntilListing;

  private final BitSet jobsSeen = new BitSet();
  private final Set<Integer> stageIdsSeen = new HashSet<>();
  private final Set<Integer> stageIdsOfJobs = new HashSet<>();

  StageWatcher(UiClient client, String application, RunBuilder run) {
    this.client = client;
    this.application = application;
    this.run = run;
    queries = new Queries(this::find, run);
  }

  /** Below the application's path. What the UI does not have is a missing node. */
  JsonNode find(String path) {
    return client.find(application + "/" + path).orElse(MissingNode.getInstance());
  }

  /** If it fails part of the way, the next call makes up for it. */
  void catchUp(Progress progress) {
    if (pollsUntilListing <= 0 || hasMovedOn()) {
      pollsUntilListing = 0;
      progress.report("Listing the stages", Progress.UNKNOWN);
      list(progress);
      pollsUntilListing = POLLS_BETWEEN_LISTINGS;
    }
    pollsUntilListing--;
    List<WatchedStage> changing = stages.values().stream().filter(WatchedStage::mayChange).toList();
    for (int i = 0; i < changing.size(); i++) {
      progress.report(
          "Reading the tasks of stage " + changing.get(i).id, (double) i / changing.size());
      changing.get(i).readTasks(this::find, run);
    }
  }

  private boolean hasMovedOn() {
    Set<String> now = new HashSet<>();
    find("stages?status=active").forEach(stage -> now.add(WatchedStage.keyOf(stage)));
    return !now.equals(active) || !find("jobs/" + jobsSeen.length()).isMissingNode();
  }

  /**
   * Stages are asked for first, so that each one's job and query are listed by the time they are.
   */
  private void list(Progress progress) {
    List<JsonNode> listed =
        client
            .get(application + "/stages")
            .valueStream()
            .sorted(Comparator.comparingLong(stage -> ApiTime.millis(stage.path("submissionTime"))))
            .toList();
    List<Job> jobs = find("jobs").valueStream().map(Job::of).toList();
    JsonNode executors = find("allexecutors");
    Map<Integer, List<Job>> jobsOfStage = new HashMap<>();
    for (Job job : jobs) {
      job.stageIds()
          .forEach(id -> jobsOfStage.computeIfAbsent(id, any -> new ArrayList<>()).add(job));
    }
    if (jobs.stream().anyMatch(job -> !jobsSeen.get(job.id()))) {
      queries.list();
    }
    Map<Integer, StageGraph> graphs = new HashMap<>();
    Set<String> keys = new HashSet<>();
    for (JsonNode data : listed) {
      String key = WatchedStage.keyOf(data);
      stageIdsSeen.add(data.path("stageId").asInt());
      if (!data.path("status").asText().matches("ACTIVE|COMPLETE|FAILED")) {
        continue;
      }
      if (!stages.containsKey(key)) {
        progress.report(
            "Reading stage " + data.path("stageId").asInt(), (double) keys.size() / listed.size());
        Job job =
            Job.thatRan(data, jobsOfStage.getOrDefault(data.path("stageId").asInt(), List.of()));
        StageGraph graph = graphs.computeIfAbsent(job.id(), id -> graphOf(job, listed));
        stages.put(key, begin(data, job, graph, executors));
      }
      WatchedStage stage = requireNonNull(stages.get(key));
      stage.update(data);
      stage.tell(run);
      keys.add(key);
    }
    stages.forEach(
        (key, stage) -> {
          if (!keys.contains(key)) {
            stage.forgotten(run);
          }
        });
    queries.place(stages.values());
    stages.values().forEach(stage -> stage.tell(run));
    active =
        listed.stream()
            .filter(stage -> stage.path("status").asText().equals("ACTIVE"))
            .map(WatchedStage::keyOf)
            .collect(toSet());
    for (Job job : jobs) {
      jobsSeen.set(job.id());
      stageIdsOfJobs.addAll(job.hasEnded() ? job.stageIds() : List.of());
    }
  }

  private StageGraph graphOf(Job job, List<JsonNode> listed) {
    try {
      return client
          .page("jobs/job/?id=" + job.id())
          .flatMap(StageGraph::onPage)
          .orElseGet(() -> StageGraph.inferred(job, listed));
    } catch (BadInputException apiOnly) {
      // A gateway may let the API through and keep the pages behind its login. If the API is gone
      // too, this fails, and the page is asked for again next time.
      client.get("version");
      return StageGraph.inferred(job, listed);
    }
  }

  private WatchedStage begin(JsonNode data, Job job, StageGraph graph, JsonNode executors) {
    long executionId = queries.executionOf(job.id());
    WatchedStage first = stages.get(data.path("stageId").asInt() + "/0");
    WatchedStage stage =
        new WatchedStage(data, graph, executionId, first == null ? 0 : first.plannedTasks);
    run.jobStarted(
        job.id(),
        List.of(stage.id),
        new JobProperties(executionId, job.description(), Settings.NONE));
    executors.forEach(executor -> tellIfUpDuring(data, executor));
    return stage;
  }

  private void tellIfUpDuring(JsonNode stage, JsonNode executor) {
    String id = executor.path("id").asText();
    long removed = ApiTime.millis(executor.path("removeTime"));
    long completed = ApiTime.millis(stage.path("completionTime"));
    boolean up =
        (removed == 0 || removed >= ApiTime.millis(stage.path("submissionTime")))
            && (completed == 0 || ApiTime.millis(executor.path("addTime")) <= completed);
    if (Objects.equals(executorIsUp.put(id, up), up)) {
      return;
    }
    if (up) {
      String host = executor.path("hostPort").asText("").replaceFirst(":\\d+$", "");
      run.executorAdded(new Place(id, host, executor.path("totalCores").asInt()), 0);
    } else {
      run.executorRemoved(id, 0);
    }
  }

  /** What the UI could not tell, in sentences. */
  List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    long tasks = stages.values().stream().mapToLong(WatchedStage::forgottenTasks).sum();
    if (tasks > 0) {
      gaps.add(
          "The Spark UI forgot "
              + Units.counted(tasks, "finished task")
              + " before Skewlab saw them, so figures cover the rest. spark.ui.retainedTasks sets"
              + " how many it keeps.");
    }
    int jobs = jobsSeen.length() - jobsSeen.cardinality();
    long lostStages = stageIdsOfJobs.stream().filter(id -> !stageIdsSeen.contains(id)).count();
    if (jobs > 0 || lostStages > 0) {
      gaps.add(
          "The Spark UI no longer lists some earlier jobs or stages. spark.ui.retainedJobs and"
              + " retainedStages set how many it keeps.");
    }
    long unplaced = stages.values().stream().filter(WatchedStage::lacksPlan).count();
    if (unplaced > 0) {
      gaps.add(
          "The Spark UI does not show which part of the plan "
              + Units.counted(unplaced, "stage")
              + " ran, so their keys are not known.");
    }
    gaps.add(
        "The Spark UI does not give settings that the session changed, or a join's rows for each"
            + " task.");
    return gaps;
  }
}
