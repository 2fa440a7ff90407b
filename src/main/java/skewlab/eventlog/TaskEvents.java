package skewlab.eventlog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import skewlab.run.SqlMetric;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/** Parses the starts and ends of tasks. They are nearly all of a log, so no tree is built. */
final class TaskEvents {

  private TaskEvents() {}

  /** Null if the event does not say which task it is about. */
  static @Nullable Event parse(JsonParser json, boolean ended) throws IOException {
    TaskReport task = new TaskReport();
    String reason = "";
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      json.nextToken();
      switch (field) {
        case "Stage ID" -> task.stageId = json.getValueAsInt(-1);
        case "Stage Attempt ID" -> task.stageAttempt = json.getValueAsInt();
        case "Task Info" -> readInfo(json, task);
        case "Task End Reason" -> reason = readReason(json, task);
        case "Task Metrics" -> readMetrics(json, task);
        default -> {}
      }
      json.skipChildren();
    }
    if (task.stageId < 0 || task.get(TaskField.ID) < 0 || (ended && reason.isEmpty())) {
      return null;
    }
    if (reason.equals("Resubmitted")) {
      // A second end for a task that succeeded, whose output was lost. Its rerun is a new task.
      return Event.IGNORED;
    }
    task.state =
        switch (reason) {
          case "" -> TaskState.RUNNING;
          case "Success" -> TaskState.SUCCEEDED;
          case "TaskKilled", "TaskCommitDenied" -> TaskState.KILLED;
          default -> TaskState.FAILED;
        };
    return run -> run.task(task);
  }

  private static void readInfo(JsonParser json, TaskReport task) throws IOException {
    for (String field = firstField(json); field != null; field = json.nextFieldName()) {
      json.nextToken();
      switch (field) {
        case "Task ID" -> task.set(TaskField.ID, json.getValueAsLong(-1));
        case "Index" -> task.add(TaskField.INDEX, json.getValueAsInt());
        case "Partition ID" -> task.set(TaskField.PARTITION, json.getValueAsInt(-1));
        case "Attempt" -> task.add(TaskField.ATTEMPT, json.getValueAsInt());
        case "Speculative" -> task.add(TaskField.SPECULATIVE, json.getValueAsInt());
        case "Launch Time" -> task.add(TaskField.LAUNCH_TIME, json.getValueAsLong());
        case "Finish Time" -> task.add(TaskField.FINISH_TIME, json.getValueAsLong());
        case "Getting Result Time" ->
            task.add(TaskField.GETTING_RESULT_SINCE, json.getValueAsLong());
        case "Executor ID" -> task.executor = json.getValueAsString("");
        case "Host" -> task.host = json.getValueAsString("");
        case "Accumulables" -> readAccumulables(json, task);
        default -> {}
      }
      json.skipChildren();
    }
  }

  private static void readAccumulables(JsonParser json, TaskReport task) throws IOException {
    if (!json.isExpectedStartArrayToken()) {
      return;
    }
    while (json.nextToken() != JsonToken.END_ARRAY) {
      long id = -1;
      long update = 0;
      // An abridged line has only the kept ones, without their names.
      boolean kept = true;
      for (String field = firstField(json); field != null; field = json.nextFieldName()) {
        json.nextToken();
        switch (field) {
          case "ID" -> id = json.getValueAsLong(-1);
          case "Name" -> kept = SqlMetric.named(json.getValueAsString("")) != null;
          case "Update" -> update = json.getValueAsLong();
          default -> {}
        }
        json.skipChildren();
      }
      json.skipChildren();
      if (kept && id >= 0) {
        task.addSqlMetric(id, update);
      }
    }
  }

  /** Also reads the groups inside the metrics, whose fields all have names of their own. */
  private static void readMetrics(JsonParser json, TaskReport task) throws IOException {
    int depth = json.isExpectedStartObjectToken() ? 1 : 0;
    while (depth > 0) {
      String field = json.nextFieldName();
      if (field == null) {
        depth--;
      } else if (json.nextToken() == JsonToken.START_OBJECT && field.endsWith(" Metrics")) {
        depth++;
      } else {
        TaskField metric = metricNamed(field);
        if (metric != null
            && (json.currentToken().isNumeric() || json.hasToken(JsonToken.VALUE_STRING))) {
          task.add(metric, json.getValueAsLong());
          if (metric == TaskField.RUN_TIME) {
            task.set(TaskField.HAS_METRICS, 1);
          } else if (metric == TaskField.SHUFFLE_REMOTE_BYTES) {
            task.add(TaskField.SHUFFLE_READ_BYTES, json.getValueAsLong());
          }
        }
        json.skipChildren();
      }
    }
  }

  private static @Nullable TaskField metricNamed(String field) {
    return switch (field) {
      case "Executor Run Time" -> TaskField.RUN_TIME;
      case "Executor CPU Time" -> TaskField.CPU_NANOS;
      case "Executor Deserialize Time" -> TaskField.DESERIALIZE_TIME;
      case "Result Serialization Time" -> TaskField.RESULT_SERIALIZE_TIME;
      case "JVM GC Time" -> TaskField.GC_TIME;
      case "Peak Execution Memory" -> TaskField.PEAK_MEMORY_BYTES;
      case "Memory Bytes Spilled" -> TaskField.MEMORY_SPILL_BYTES;
      case "Disk Bytes Spilled" -> TaskField.DISK_SPILL_BYTES;
      case "Local Bytes Read" -> TaskField.SHUFFLE_READ_BYTES;
      case "Remote Bytes Read" -> TaskField.SHUFFLE_REMOTE_BYTES;
      case "Total Records Read" -> TaskField.SHUFFLE_READ_ROWS;
      case "Fetch Wait Time" -> TaskField.FETCH_WAIT_TIME;
      case "Shuffle Bytes Written" -> TaskField.SHUFFLE_WRITE_BYTES;
      case "Shuffle Records Written" -> TaskField.SHUFFLE_WRITE_ROWS;
      case "Bytes Read" -> TaskField.INPUT_BYTES;
      case "Records Read" -> TaskField.INPUT_ROWS;
      case "Bytes Written" -> TaskField.OUTPUT_BYTES;
      case "Records Written" -> TaskField.OUTPUT_ROWS;
      default -> null;
    };
  }

  /** Returns the reason's name, and gives the task its error. */
  private static String readReason(JsonParser json, TaskReport task) throws IOException {
    String reason = "";
    String exception = null;
    String detail = "";
    for (String field = firstField(json); field != null; field = json.nextFieldName()) {
      json.nextToken();
      switch (field) {
        case "Reason" -> reason = json.getValueAsString("");
        case "Class Name" -> exception = json.getValueAsString();
        case "Description", "Loss Reason", "Kill Reason", "Message" ->
            detail = Excerpts.taskError(json.getValueAsString(""));
        default -> {}
      }
      json.skipChildren();
    }
    if (!reason.equals("Success")) {
      task.error = requireNonNullElse(exception, reason) + (detail.isEmpty() ? "" : ": " + detail);
    }
    return reason;
  }

  private static @Nullable String firstField(JsonParser json) throws IOException {
    return json.isExpectedStartObjectToken() ? json.nextFieldName() : null;
  }
}
