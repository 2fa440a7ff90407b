package skewlab.eventlog;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.POJONode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skewlab.run.JobProperties;
import skewlab.run.Place;
import skewlab.run.PlanNode;
import skewlab.run.Settings;
import skewlab.run.StageInfo;

/** Parses the events about the application, its executors, queries, jobs and stages. */
final class RunEvents {
  static final String EXECUTION_ID = "spark.sql.execution.id";
  static final String JOB_DESCRIPTION = "spark.job.description";

  private static final String SQL = "org.apache.spark.sql.execution.ui.SparkListenerSQL";
  private static final String DRIVER_METRICS =
      "org.apache.spark.sql.execution.ui.SparkListenerDriverAccumUpdates";
  private static final Pattern SCOPE_NAME = Pattern.compile("\"name\": ?\"([^\"]*)\"");

  private RunEvents() {}

  /** Null if the event lacks what it must have. */
  static @Nullable Event parse(String type, JsonParser json) throws IOException {
    return switch (type) {
      case "SparkListenerLogStart" -> logStart(tree(json));
      case "DBCEventLoggingListenerMetadata" -> rollover(tree(json));
      case "SparkListenerApplicationStart" -> applicationStart(tree(json));
      case "SparkListenerApplicationEnd" -> applicationEnd(tree(json));
      case "SparkListenerEnvironmentUpdate" -> environment(tree(json));
      case "SparkListenerExecutorAdded" -> executorAdded(tree(json));
      case "SparkListenerExecutorRemoved" -> executorRemoved(tree(json));
      case "SparkListenerJobStart" -> jobStart(tree(json));
      case "SparkListenerJobEnd" -> jobEnd(tree(json));
      case "SparkListenerStageSubmitted" -> stageSubmitted(tree(json));
      case "SparkListenerStageCompleted" -> stageCompleted(tree(json));
      case SQL + "ExecutionStart" -> queryStart(tree(json));
      case SQL + "AdaptiveExecutionUpdate" -> plan(tree(json));
      case DRIVER_METRICS -> driverMetrics(tree(json));
      case SQL + "ExecutionEnd" -> queryEnd(tree(json));
      default -> {
        JsonTree.skipRemainingFields(json);
        yield Event.IGNORED;
      }
    };
  }

  private static JsonNode tree(JsonParser json) throws IOException {
    return JsonTree.ofRemainingFields(json);
  }

  private static Event logStart(JsonNode event) {
    String version = event.path("Spark Version").textValue();
    return version == null ? Event.IGNORED : run -> run.sparkVersion(version);
  }

  private static Event rollover(JsonNode event) {
    return new Event.Rollover(
        event.path("Rollover Number").asLong(), event.path("Spark Version").textValue());
  }

  private static Event applicationStart(JsonNode event) {
    return run ->
        run.applicationStarted(
            event.path("App ID").textValue(), event.path("App Name").textValue());
  }

  private static Event applicationEnd(JsonNode event) {
    return run -> run.applicationEnded(event.path("Timestamp").asLong());
  }

  private static Event environment(JsonNode event) {
    return run -> run.environment(settings(event.path("Spark Properties")));
  }

  private static Event executorAdded(JsonNode event) {
    JsonNode info = event.path("Executor Info");
    Place place =
        new Place(
            event.path("Executor ID").asText(""),
            info.path("Host").asText(""),
            Math.max(0, info.path("Total Cores").asInt()));
    return run -> run.executorAdded(place, event.path("Timestamp").asLong());
  }

  private static Event executorRemoved(JsonNode event) {
    return run ->
        run.executorRemoved(event.path("Executor ID").asText(""), event.path("Timestamp").asLong());
  }

  private static Event jobStart(JsonNode event) {
    int id = event.path("Job ID").asInt(-1);
    List<Integer> stageIds = integers(event.path("Stage IDs"));
    JobProperties properties = properties(event);
    return run -> run.jobStarted(id, stageIds, properties);
  }

  private static @Nullable Event jobEnd(JsonNode event) {
    int id = event.path("Job ID").asInt(-1);
    boolean succeeded = event.path("Job Result").path("Result").asText().equals("JobSucceeded");
    return id < 0
        ? null
        : run -> run.jobEnded(id, succeeded, event.path("Completion Time").asLong());
  }

  private static @Nullable Event stageSubmitted(JsonNode event) {
    StageInfo info = stageInfo(event.path("Stage Info"));
    JobProperties properties = properties(event);
    return info.id() < 0 ? null : run -> run.stageSubmitted(info, properties);
  }

  private static @Nullable Event stageCompleted(JsonNode event) {
    StageInfo info = stageInfo(event.path("Stage Info"));
    List<Long> metricIds = new ArrayList<>();
    for (JsonNode metric : event.path("Stage Info").path("Accumulables")) {
      if (metric.has("ID") && !metric.path("Name").asText("").startsWith("internal.")) {
        metricIds.add(metric.path("ID").asLong());
      }
    }
    return info.id() < 0 ? null : run -> run.stageCompleted(info, metricIds);
  }

  private static Event queryStart(JsonNode event) {
    long id = event.path("executionId").asLong(-1);
    String description = Excerpts.description(event.path("description"));
    Settings modified = settings(event.path("modifiedConfigs"));
    Event plan = plan(event);
    return run -> {
      run.queryStarted(id, description, modified);
      plan.applyTo(run);
    };
  }

  private static Event plan(JsonNode event) {
    long id = event.path("executionId").asLong(-1);
    return event.path(JsonTree.PLAN) instanceof POJONode plan
        ? run -> run.queryPlanned(id, (PlanNode) plan.getPojo())
        : Event.IGNORED;
  }

  private static Event driverMetrics(JsonNode event) {
    long id = event.path("executionId").asLong(-1);
    return run ->
        event
            .path("accumUpdates")
            .forEach(pair -> run.driverMetric(id, pair.path(0).asLong(), pair.path(1).asLong()));
  }

  private static Event queryEnd(JsonNode event) {
    return run -> run.queryEnded(event.path("executionId").asLong(-1), event.path("time").asLong());
  }

  private static StageInfo stageInfo(JsonNode info) {
    Set<Integer> own = new HashSet<>();
    List<Integer> parents = new ArrayList<>();
    Set<String> scopes = new LinkedHashSet<>();
    for (JsonNode rdd : info.path("RDD Info")) {
      own.add(rdd.path("RDD ID").asInt());
      parents.addAll(integers(rdd.path("Parent IDs")));
      Matcher scope = SCOPE_NAME.matcher(rdd.path("Scope").asText(""));
      if (scope.find()) {
        scopes.add(scope.group(1).strip().intern());
      }
    }
    parents.removeAll(own);
    // Spark lists the stage's own RDD first, and then its ancestors.
    JsonNode result = info.path("RDD Info").path(0);
    int tasks = Math.max(0, info.path("Number of Tasks").asInt());
    String failure = info.path("Failure Reason").textValue();
    return new StageInfo(
        info.path("Stage ID").asInt(-1),
        info.path("Stage Attempt ID").asInt(),
        Excerpts.description(info.path("Stage Name")),
        tasks,
        Math.max(tasks, result.path("Number of Partitions").asInt()),
        info.path("Submission Time").asLong(),
        info.path("Completion Time").asLong(),
        failure == null ? null : Excerpts.stageFailure(failure),
        integers(info.path("Parent IDs")),
        result.path("RDD ID").asInt(-1),
        List.copyOf(parents),
        List.copyOf(scopes));
  }

  private static JobProperties properties(JsonNode event) {
    JsonNode properties = event.path("Properties");
    return new JobProperties(
        properties.path(EXECUTION_ID).asLong(-1),
        Excerpts.description(properties.path(JOB_DESCRIPTION)),
        settings(properties));
  }

  private static Settings settings(JsonNode properties) {
    Map<String, String> kept = new HashMap<>();
    for (Map.Entry<String, JsonNode> property : properties.properties()) {
      if (Settings.isKept(property.getKey())) {
        kept.put(property.getKey(), property.getValue().asText(""));
      }
    }
    return new Settings(kept);
  }

  private static List<Integer> integers(JsonNode array) {
    List<Integer> values = new ArrayList<>(array.size());
    for (JsonNode value : array) {
      values.add(value.asInt());
    }
    return List.copyOf(values);
  }
}
