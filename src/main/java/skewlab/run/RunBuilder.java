package skewlab.run;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Units;

/** Assembles a {@link Run} from what happened, in order. Any event may be missing. */
public final class RunBuilder {
  private record Job(int id, JobProperties properties) {}

  private final Map<Long, StageBuilder> stages = new LinkedHashMap<>();
  private final Map<Integer, StageBuilder> activeStages = new HashMap<>();
  private final Map<Integer, Job> jobOfStage = new HashMap<>();
  private final Map<Long, QueryBuilder> queries = new HashMap<>();
  private final Map<Long, TaskReport> runningTasks = new LinkedHashMap<>();
  private final Map<String, Place> places = new HashMap<>();
  private final Map<String, Integer> liveCores = new HashMap<>();
  private final Map<Settings, Settings> distinctSettings = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  private final Origin origin;
  private @Nullable String id;
  private @Nullable String name;
  private @Nullable String sparkVersion;
  private Settings settings = Settings.NONE;
  private boolean started;
  private boolean ended;
  private long lastSeenMillis;
  private int clusterCores;

  public RunBuilder() {
    this(Origin.LOG);
  }

  public RunBuilder(Origin origin) {
    this.origin = origin;
  }

  public void sparkVersion(String version) {
    sparkVersion = version;
  }

  public void applicationStarted(@Nullable String id, @Nullable String name) {
    if (started && !stages.isEmpty() && !Objects.equals(id, this.id)) {
      throw new BadInputException(
          "This file holds two applications one after the other, whose stages cannot be told"
              + " apart. Open each application's own log.");
    }
    this.id = id;
    this.name = name;
    started = true;
  }

  public void applicationEnded(long millis) {
    ended = true;
    seen(millis);
  }

  public void environment(Settings more) {
    settings = settings.overriddenBy(more);
  }

  public void executorAdded(Place place, long millis) {
    places.put(place.executor(), place);
    clusterCores +=
        place.cores() - requireNonNullElse(liveCores.put(place.executor(), place.cores()), 0);
    for (StageBuilder stage : activeStages.values()) {
      stage.clusterCores = Math.max(stage.clusterCores, clusterCores);
    }
    seen(millis);
  }

  public void executorRemoved(String executor, long millis) {
    clusterCores -= requireNonNullElse(liveCores.remove(executor), 0);
    seen(millis);
  }

  public void queryStarted(long executionId, String description, Settings modified) {
    QueryBuilder query = query(executionId);
    query.description = description;
    query.modifiedSettings = shared(modified);
  }

  public void queryPlanned(long executionId, PlanNode root) {
    query(executionId).planned(root);
  }

  public void driverMetric(long executionId, long metricId, long value) {
    QueryBuilder query = queries.get(executionId);
    if (query != null) {
      query.driverMetrics.put(String.valueOf(metricId), value);
    }
  }

  public void queryEnded(long executionId, long millis) {
    query(executionId).placeStages();
    seen(millis);
  }

  public void jobStarted(int jobId, List<Integer> stageIds, JobProperties properties) {
    Job job =
        new Job(
            jobId,
            new JobProperties(
                properties.executionId(), properties.description(), shared(properties.settings())));
    stageIds.forEach(stageId -> jobOfStage.put(stageId, job));
  }

  /** A job's success stands in for the end of any of its stages that is missing. */
  public void jobEnded(int jobId, boolean succeeded, long millis) {
    if (succeeded) {
      List<StageBuilder> open =
          activeStages.values().stream().filter(stage -> stage.jobId == jobId).toList();
      open.forEach(stage -> stageCompleted(stage.info, List.of()));
    }
    seen(millis);
  }

  /** The properties are needed only if the start of the stage's job is missing. */
  public void stageSubmitted(StageInfo info, JobProperties properties) {
    jobOfStage.putIfAbsent(info.id(), new Job(-1, properties));
    StageBuilder stage = stage(info.id(), info.attempt());
    stage.info = info;
    activeStages.put(info.id(), stage);
    seen(info.submittedMillis());
  }

  public void stageCompleted(StageInfo info, List<Long> metricIds) {
    StageBuilder stage = stage(info.id(), info.attempt());
    stage.end(info, metricIds);
    activeStages.remove(info.id());
    seen(info.completedMillis());
  }

  /** For a source that finds a stage's part of the plan by itself. */
  public void stagePlanned(int stageId, int attempt, Fragment fragment) {
    stage(stageId, attempt).fragment = fragment;
  }

  /** A running task of which the source has lost track. */
  public void taskForgotten(long taskId) {
    runningTasks.remove(taskId);
  }

  public void task(TaskReport task) {
    if (task.state == TaskState.RUNNING) {
      runningTasks.put(task.get(TaskField.ID), task);
    } else {
      runningTasks.remove(task.get(TaskField.ID));
      stage(task.stageId, task.stageAttempt).add(task, placeOf(task));
    }
    seen(Math.max(task.get(TaskField.LAUNCH_TIME), task.get(TaskField.FINISH_TIME)));
  }

  public void warn(String sentence) {
    warnings.add(sentence);
  }

  /** The run so far. What the builder hears afterwards does not change it. */
  public Run build() {
    return build(List.of());
  }

  /** Takes warnings that hold now, but may not hold for a later run. */
  public Run build(List<String> passingWarnings) {
    Map<Long, Tasks> withRunning = new HashMap<>();
    for (TaskReport task : runningTasks.values()) {
      withRunning
          .computeIfAbsent(
              key(task.stageId, task.stageAttempt),
              any -> stage(task.stageId, task.stageAttempt).share().copy())
          .add(task, placeOf(task));
    }
    queries.values().forEach(QueryBuilder::placeStagesSoFar);
    List<Stage> built = new ArrayList<>();
    stages.forEach(
        (key, stage) -> {
          Tasks tasks = withRunning.getOrDefault(key, stage.share());
          if (tasks.count() > 0) {
            built.add(build(stage, tasks));
          }
        });
    List<String> all = new ArrayList<>(warnings);
    all.addAll(passingWarnings);
    if (origin == Origin.LOG) {
      all.addAll(gaps(built));
    }
    Application application =
        new Application(
            id != null ? id : settings.text("spark.app.id").orElse(null),
            name != null ? name : settings.text("spark.app.name").orElse(null),
            sparkVersion,
            ended,
            lastSeenMillis,
            settings,
            origin);
    return RunCopy.withoutSecrets(new Run(application, built, all));
  }

  private Stage build(StageBuilder stage, Tasks tasks) {
    JobProperties properties = stage.properties;
    Settings effective = settings.overriddenBy(properties.settings());
    String description = properties.description();
    Query query = stage.jobId < 0 ? null : new Query(false, stage.jobId, description);
    if (properties.executionId() >= 0) {
      QueryBuilder sql = query(properties.executionId());
      effective = effective.overriddenBy(sql.modifiedSettings);
      query =
          new Query(
              true,
              properties.executionId(),
              description.isEmpty() ? sql.description : description);
    }
    return new Stage(
        stage.info,
        stage.status(),
        query,
        stage.fragment,
        shared(effective),
        stage.clusterCores,
        tasks);
  }

  private List<String> gaps(List<Stage> built) {
    List<String> gaps = new ArrayList<>();
    if (!started) {
      gaps.add("The application's start is missing, so its name, version and settings may be too.");
    }
    if (!ended) {
      gaps.add(
          "The application's end is missing: it is still running, its driver was stopped, or the"
              + " log is cut off.");
    }
    long lacking =
        built.stream()
            .filter(stage -> stage.status() == Stage.Status.SUCCEEDED)
            .filter(stage -> stage.tasks().count(TaskState.SUCCEEDED) < stage.info().plannedTasks())
            .count();
    if (lacking > 0) {
      gaps.add(
          "Some tasks of "
              + Units.counted(lacking, "finished stage")
              + " are not on record. Spark drops events when its listener queue is full.");
    }
    return gaps;
  }

  private Place placeOf(TaskReport task) {
    Place place = places.get(task.executor);
    if (place == null) {
      place = new Place(task.executor, task.host, 0);
      places.put(task.executor, place);
    }
    return place;
  }

  private static long key(int stageId, int attempt) {
    return ((long) attempt << 32) + stageId;
  }

  private StageBuilder stage(int stageId, int attempt) {
    Long key = key(stageId, attempt);
    StageBuilder stage = stages.get(key);
    if (stage == null) {
      stage = new StageBuilder(stageId, attempt);
      stage.clusterCores = clusterCores;
      stages.put(key, stage);
      Job job = jobOfStage.get(stageId);
      if (job != null) {
        stage.jobId = job.id();
        stage.properties = job.properties();
        if (job.properties().executionId() >= 0) {
          query(job.properties().executionId()).began(stage);
        }
      }
    }
    return stage;
  }

  private QueryBuilder query(long executionId) {
    return queries.computeIfAbsent(executionId, any -> new QueryBuilder());
  }

  /** Thousands of jobs carry the same settings. */
  private Settings shared(Settings some) {
    return distinctSettings.computeIfAbsent(some, Function.identity());
  }

  /** The application was alive at this time. */
  public void seen(long millis) {
    lastSeenMillis = Math.max(lastSeenMillis, millis);
  }
}
