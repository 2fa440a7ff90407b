package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import skewlab.eventlog.Excerpts;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/** Reads one entry of the API's task list. */
final class TaskData {
  private static final List<Map.Entry<String, TaskField>> METRICS =
      List.of(
          Map.entry("/executorRunTime", TaskField.RUN_TIME),
          Map.entry("/executorCpuTime", TaskField.CPU_NANOS),
          Map.entry("/executorDeserializeTime", TaskField.DESERIALIZE_TIME),
          Map.entry("/resultSerializationTime", TaskField.RESULT_SERIALIZE_TIME),
          Map.entry("/jvmGcTime", TaskField.GC_TIME),
          Map.entry("/peakExecutionMemory", TaskField.PEAK_MEMORY_BYTES),
          Map.entry("/memoryBytesSpilled", TaskField.MEMORY_SPILL_BYTES),
          Map.entry("/diskBytesSpilled", TaskField.DISK_SPILL_BYTES),
          Map.entry("/shuffleReadMetrics/localBytesRead", TaskField.SHUFFLE_READ_BYTES),
          Map.entry("/shuffleReadMetrics/remoteBytesRead", TaskField.SHUFFLE_READ_BYTES),
          Map.entry("/shuffleReadMetrics/remoteBytesRead", TaskField.SHUFFLE_REMOTE_BYTES),
          Map.entry("/shuffleReadMetrics/recordsRead", TaskField.SHUFFLE_READ_ROWS),
          Map.entry("/shuffleReadMetrics/fetchWaitTime", TaskField.FETCH_WAIT_TIME),
          Map.entry("/shuffleWriteMetrics/bytesWritten", TaskField.SHUFFLE_WRITE_BYTES),
          Map.entry("/shuffleWriteMetrics/recordsWritten", TaskField.SHUFFLE_WRITE_ROWS),
          Map.entry("/inputMetrics/bytesRead", TaskField.INPUT_BYTES),
          Map.entry("/inputMetrics/recordsRead", TaskField.INPUT_ROWS),
          Map.entry("/outputMetrics/bytesWritten", TaskField.OUTPUT_BYTES),
          Map.entry("/outputMetrics/recordsWritten", TaskField.OUTPUT_ROWS));

  private TaskData() {}

  static TaskReport report(JsonNode data, int stageId, int stageAttempt) {
    TaskReport task = new TaskReport();
    task.stageId = stageId;
    task.stageAttempt = stageAttempt;
    task.state = TaskState.shownAs(data.path("status").asText());
    task.executor = data.path("executorId").asText("");
    task.host = data.path("host").asText("");
    task.set(TaskField.ID, data.path("taskId").asLong(-1));
    task.set(TaskField.PARTITION, data.path("partitionId").asInt(-1));
    task.add(TaskField.INDEX, data.path("index").asInt());
    task.add(TaskField.ATTEMPT, data.path("attempt").asInt());
    task.add(TaskField.SPECULATIVE, data.path("speculative").asInt());
    task.add(TaskField.LAUNCH_TIME, ApiTime.millis(data.path("launchTime")));
    task.add(TaskField.GETTING_RESULT_SINCE, ApiTime.millis(data.path("resultFetchStart")));
    JsonNode metrics = data.path("taskMetrics");
    METRICS.forEach(metric -> task.add(metric.getValue(), metrics.at(metric.getKey()).asLong()));
    // A running task's metrics are as of its last heartbeat: only a floor, and never summarised.
    if (task.state != TaskState.RUNNING) {
      task.set(TaskField.HAS_METRICS, metrics.isObject() ? 1 : 0);
      task.set(
          TaskField.FINISH_TIME, task.get(TaskField.LAUNCH_TIME) + data.path("duration").asLong());
    }
    if (data.hasNonNull("errorMessage")) {
      task.error =
          (task.state == TaskState.KILLED ? "TaskKilled: " : "")
              + Excerpts.taskError(data.path("errorMessage").asText());
    }
    return task;
  }
}
