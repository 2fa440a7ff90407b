package skewlab.eventlog;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntFunction;
import skewlab.diagnosis.StageDiagnosis;

/**
 * Writes the log of a run that never happened, for cases that real Spark cannot be made to produce
 * on demand. Each task takes the first core to come free.
 */
public final class MadeUpLog {
  public static final long MIB = 1 << 20;

  private static final long START_MILLIS = 1_700_000_000_000L;
  private static final int METRIC_ID = 7;

  /** One task attempt. It succeeds unless told otherwise. */
  public static final class Task {
    private final long millis;
    private final Map<String, Long> metrics = new LinkedHashMap<>();
    private String groups = "";
    private String reason = "{\"Reason\":\"Success\"}";
    private int index = -1;
    private int partition = -1;
    private boolean speculative;

    private Task(long millis) {
      this.millis = millis;
      metrics.put("Executor Run Time", millis);
    }

    public Task shuffled(long bytes, long rows) {
      return shuffled(bytes, rows, 0);
    }

    public Task shuffled(long bytes, long rows, long waitMillis) {
      groups +=
          ",\"Shuffle Read Metrics\":{\"Local Bytes Read\":%d,\"Total Records Read\":%d,\"Fetch Wait Time\":%d}"
              .formatted(bytes, rows, waitMillis);
      return this;
    }

    public Task scanned(long bytes, long rows) {
      groups += ",\"Input Metrics\":{\"Bytes Read\":%d,\"Records Read\":%d}".formatted(bytes, rows);
      return this;
    }

    public Task with(String metric, long value) {
      metrics.put(metric, value);
      return this;
    }

    public Task withoutMetrics() {
      metrics.clear();
      return this;
    }

    /** Makes it another attempt at an earlier task. */
    public Task again(int earlierIndex, boolean speculativeCopy) {
      index = earlierIndex;
      speculative = speculativeCopy;
      return this;
    }

    public Task ofPartition(int number) {
      partition = number;
      return this;
    }

    public Task endedBy(String reasonJson) {
      reason = reasonJson;
      return this;
    }
  }

  private record Core(int executor, long freeAtMillis) {}

  private final StringBuilder text = new StringBuilder();
  private final PriorityQueue<Core> cores =
      new PriorityQueue<>(
          Comparator.comparingLong(Core::freeAtMillis).thenComparingInt(Core::executor));
  private String properties = "{}";
  private String stage = "";
  private String stageInfo = "";
  private int nextIndex;
  private int nextTaskId;
  private long lastMillis = START_MILLIS;

  /** Spark 3.5 on four executors of one core, two on each host. */
  public MadeUpLog() {
    this("3.5.1", 1, Map.of());
  }

  public MadeUpLog(String version, int coresPerExecutor, Map<String, String> settings) {
    event("LogStart", "\"Spark Version\":\"%s\"".formatted(version));
    event("EnvironmentUpdate", "\"Spark Properties\":" + new ObjectMapper().valueToTree(settings));
    event("ApplicationStart", "\"App Name\":\"made up\",\"App ID\":\"app-1\"");
    for (int executor = 0; executor < 4; executor++) {
      event(
          "ExecutorAdded",
          "\"Executor ID\":\"%d\",\"Executor Info\":{\"Host\":\"node-%d\",\"Total Cores\":%d}"
              .formatted(executor, executor / 2, coresPerExecutor));
      cores.addAll(Collections.nCopies(coresPerExecutor, new Core(executor, START_MILLIS)));
    }
  }

  public static Task task(long millis) {
    return new Task(millis);
  }

  /** Starts a query whose plan is a chain of these lines, top first. Later stages run the first. */
  public MadeUpLog query(String... lines) {
    ObjectNode root = new ObjectMapper().createObjectNode();
    ObjectNode node = root;
    for (int i = 0; i < lines.length; i++) {
      node = i == 0 ? root : node.putArray("children").addObject();
      node.put("nodeName", lines[i].replaceFirst("^File", "").split(" ", 2)[0])
          .put("simpleString", lines[i]);
    }
    root.putArray("metrics")
        .addObject()
        .put("name", "number of output rows")
        .put("accumulatorId", METRIC_ID);
    text.append(
            "{\"Event\":\"org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionStart\",\"executionId\":0,\"sparkPlanInfo\":")
        .append(root)
        .append("}\n");
    properties = "{\"spark.sql.execution.id\":\"0\"}";
    return this;
  }

  public MadeUpLog stage(int tasks) {
    return stage(0, 0, tasks, tasks);
  }

  public MadeUpLog stage(int id, int attempt, int tasks, int partitions) {
    List<Core> idle = cores.stream().map(core -> new Core(core.executor(), lastMillis)).toList();
    cores.clear();
    cores.addAll(idle);
    nextIndex = 0;
    stage = "\"Stage ID\":%d,\"Stage Attempt ID\":%d".formatted(id, attempt);
    stageInfo =
        "\"Stage Info\":{%s,\"Stage Name\":\"count at Job.scala:7\",\"Number of Tasks\":%d,\"RDD Info\":[{\"RDD ID\":%d,\"Number of Partitions\":%d}],\"Submission Time\":%d"
            .formatted(stage, tasks, id, partitions, lastMillis);
    return event("StageSubmitted", stageInfo + "},\"Properties\":" + properties);
  }

  public MadeUpLog run(int count, Task task) {
    return run(count, executor -> task);
  }

  public MadeUpLog run(int count, IntFunction<Task> onExecutor) {
    for (int i = 0; i < count; i++) {
      run(onExecutor.apply(cores.element().executor()));
    }
    return this;
  }

  public MadeUpLog run(Task task) {
    Core core = cores.remove();
    long finish = core.freeAtMillis() + task.millis;
    cores.add(new Core(core.executor(), finish));
    lastMillis = Math.max(lastMillis, finish);
    String info =
        "\"Task Info\":{\"Task ID\":%d,\"Index\":%d,\"Partition ID\":%d,\"Launch Time\":%d,\"Executor ID\":\"%d\",\"Speculative\":%b"
            .formatted(
                nextTaskId++,
                task.index < 0 ? nextIndex++ : task.index,
                task.partition,
                core.freeAtMillis(),
                core.executor(),
                task.speculative);
    String metrics =
        task.metrics.entrySet().stream()
            .map(each -> "\"" + each.getKey() + "\":" + each.getValue())
            .collect(joining(","));
    event("TaskStart", stage + "," + info + "}");
    return event(
        "TaskEnd",
        "%s,\"Task End Reason\":%s,%s,\"Finish Time\":%d,\"Accumulables\":[{\"ID\":%d,\"Name\":\"number of output rows\",\"Update\":\"1\"}]}%s"
            .formatted(
                stage,
                task.reason,
                info,
                finish,
                METRIC_ID,
                metrics.isEmpty() ? "" : ",\"Task Metrics\":{" + metrics + task.groups + "}"));
  }

  /** Spark ends the last task a second time, because its output was lost. */
  public MadeUpLog resubmitLast() {
    return event(
        "TaskEnd",
        "%s,\"Task End Reason\":{\"Reason\":\"Resubmitted\"},\"Task Info\":{\"Task ID\":%d,\"Index\":%d}"
            .formatted(stage, nextTaskId - 1, nextIndex - 1));
  }

  public MadeUpLog endStage() {
    return event("StageCompleted", stageInfo + ",\"Completion Time\":" + lastMillis + "}");
  }

  public MadeUpLog failStage(String reason) {
    stageInfo += ",\"Failure Reason\":\"" + reason + "\"";
    return endStage();
  }

  /** Ends the application. */
  public String text() {
    return event("ApplicationEnd", "\"Timestamp\":" + lastMillis).text.toString();
  }

  /** Ends the stage and the application. */
  public StageDiagnosis worst() {
    return Logs.diagnose(endStage().text()).stages().get(0);
  }

  private MadeUpLog event(String type, String fields) {
    text.append("{\"Event\":\"SparkListener")
        .append(type)
        .append("\",")
        .append(fields)
        .append("}\n");
    return this;
  }
}
