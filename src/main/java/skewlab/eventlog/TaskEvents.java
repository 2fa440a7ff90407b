package skewlab.eventlog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.eventlog.TaskValue.Use;
import skewlab.run.SqlMetric;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/** Parses the start or end of a task, and notes where each value stood, for {@link LineShape}. */
final class TaskEvents {
  private final JsonParser json;

  private final TaskReport task = new TaskReport();
  private final List<TaskValue> values = new ArrayList<>();

  private TaskEvents(JsonParser json) {
    this.json = json;
  }

  /** Null if the event does not say which task it is about. */
  static @Nullable Event parse(JsonParser json, boolean ended) throws IOException {
    return new TaskEvents(json).parse(ended);
  }

  private @Nullable Event parse(boolean ended) throws IOException {
    String reason = "";
    for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
      json.nextToken();
      switch (field) {
        case "Stage ID" -> values.add(number(Use.STAGE, -1));
        case "Stage Attempt ID" -> values.add(number(Use.STAGE_ATTEMPT, 0));
        case "Task Info" -> readInfo();
        case "Task End Reason" -> reason = readReason();
        case "Task Metrics" -> readMetrics();
        default -> {}
      }
      json.skipChildren();
    }
    for (TaskValue value : values) {
      value.applyTo(task);
    }
    task.state =
        switch (reason) {
          case "" -> TaskState.RUNNING;
          case "Success" -> TaskState.SUCCEEDED;
          case "TaskKilled", "TaskCommitDenied" -> TaskState.KILLED;
          default -> TaskState.FAILED;
        };
    TaskEvent event = TaskEvent.of(task, values);
    if (event == null || (ended && reason.isEmpty())) {
      return null;
    }
    // A second end for a task that succeeded, whose output was lost. Its rerun is a new task.
    return reason.equals("Resubmitted") ? Event.IGNORED : event;
  }

  private void readInfo() throws IOException {
    for (String field = JsonTree.firstField(json); field != null; field = json.nextFieldName()) {
      json.nextToken();
      switch (field) {
        case "Task ID" -> set(TaskField.ID);
        case "Index" -> add(TaskField.INDEX);
        case "Partition ID" -> set(TaskField.PARTITION);
        case "Attempt" -> add(TaskField.ATTEMPT);
        case "Speculative" -> add(TaskField.SPECULATIVE);
        case "Launch Time" -> add(TaskField.LAUNCH_TIME);
        case "Finish Time" -> add(TaskField.FINISH_TIME);
        case "Getting Result Time" -> add(TaskField.GETTING_RESULT_SINCE);
        case "Executor ID" -> text(Use.EXECUTOR);
        case "Host" -> text(Use.HOST);
        case "Accumulables" -> readAccumulables();
        default -> {}
      }
      json.skipChildren();
    }
  }

  private void readAccumulables() throws IOException {
    if (!json.isExpectedStartArrayToken()) {
      return;
    }
    while (json.nextToken() != JsonToken.END_ARRAY) {
      TaskValue id = null;
      TaskValue share = null;
      String name = null;
      for (String field = JsonTree.firstField(json); field != null; field = json.nextFieldName()) {
        json.nextToken();
        switch (field) {
          case "ID" -> id = number(Use.SQL_METRIC_ID, -1);
          case "Name" -> name = json.getValueAsString("");
          case "Update" ->
              share = name == null || isKept(name) ? number(Use.SQL_METRIC_SHARE, 0) : null;
          default -> {}
        }
        json.skipChildren();
      }
      json.skipChildren();
      if (name != null && isKept(name) && id != null && id.number() >= 0) {
        values.add(id);
        if (share != null) {
          values.add(share);
        }
      }
    }
  }

  private static boolean isKept(String metric) {
    return SqlMetric.named(metric) != null;
  }

  /** Also reads the groups inside the metrics, whose fields all have names of their own. */
  private void readMetrics() throws IOException {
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
          add(metric);
          if (metric == TaskField.RUN_TIME) {
            values.add(new TaskValue(Use.SET_FIELD, TaskField.HAS_METRICS, 1, "", -1));
          } else if (metric == TaskField.SHUFFLE_REMOTE_BYTES) {
            add(TaskField.SHUFFLE_READ_BYTES);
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
  private String readReason() throws IOException {
    String reason = "";
    String exception = null;
    String detail = "";
    for (String field = JsonTree.firstField(json); field != null; field = json.nextFieldName()) {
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

  private void set(TaskField field) throws IOException {
    values.add(new TaskValue(Use.SET_FIELD, field, json.getValueAsLong(-1), "", valueStart()));
  }

  private void add(TaskField field) throws IOException {
    values.add(new TaskValue(Use.ADD_TO_FIELD, field, json.getValueAsLong(), "", valueStart()));
  }

  private TaskValue number(Use use, long otherwise) throws IOException {
    boolean huge =
        json.isExpectedNumberIntToken()
            && json.getNumberType() == JsonParser.NumberType.BIG_INTEGER;
    return new TaskValue(
        use,
        TaskField.ID,
        huge ? Long.MAX_VALUE : json.getValueAsLong(otherwise),
        "",
        valueStart());
  }

  private void text(Use use) throws IOException {
    values.add(new TaskValue(use, TaskField.ID, 0, json.getValueAsString(""), valueStart()));
  }

  private int valueStart() {
    boolean canVary = json.currentToken().isNumeric() || json.hasToken(JsonToken.VALUE_STRING);
    return canVary ? (int) json.currentTokenLocation().getByteOffset() : -1;
  }
}
