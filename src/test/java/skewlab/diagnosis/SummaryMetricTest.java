package skewlab.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.status.AppStatusStore;
import org.apache.spark.status.api.v1.TaskMetricDistributions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scala.collection.immutable.IndexedSeq;
import skewlab.benchmark.HistoryReplay;
import skewlab.eventlog.Logs;
import skewlab.run.Quantiles;
import skewlab.run.Stage;

/** Holds the summary metrics to those of the classes behind Spark's History Server. */
class SummaryMetricTest {
  private static final double[] QUANTILES = {0, 0.25, 0.5, 0.75, 1};

  @ParameterizedTest
  @ValueSource(
      strings = {
        "recorded/spill",
        "recorded/stage-retry",
        "recorded/failed-hot-task",
        "causes/write-by-country",
        "causes/slow-executor",
        "causes/stuck"
      })
  void equalsTheHistoryServersFigures(String log) {
    assertEqualToSparks(Logs.text(log));
  }

  @Test
  void countsAPartitionThatSucceededTwiceTwiceAsSparkDoes() {
    String text = Logs.text("recorded/spill");
    String again =
        text.lines()
            .filter(line -> line.contains("\"Partition ID\":42,"))
            .map(line -> line.replaceFirst("\"Task ID\":\\d+", "\"Task ID\":999") + "\n")
            .collect(joining());
    int stageEnd = text.lastIndexOf("{\"Event\":\"SparkListenerStageCompleted\"");

    assertEqualToSparks(text.substring(0, stageEnd) + again + text.substring(stageEnd));
  }

  private static void assertEqualToSparks(String log) {
    AppStatusStore history = HistoryReplay.of(new ByteArrayInputStream(log.getBytes(UTF_8)), false);
    for (Stage stage : Logs.diagnose(log).run().stages()) {
      Map<String, Quantiles> expected =
          rows(history.taskSummary(stage.id(), stage.attempt(), QUANTILES).get());
      expected
          .entrySet()
          .removeIf(row -> row.getValue().max() == 0 && !row.getKey().equals("Scheduler delay"));

      assertThat(
              SummaryMetric.of(stage.tasks()).stream()
                  .collect(Collectors.toMap(SummaryMetric::name, SummaryMetric::quantiles)))
          .as("stage " + stage.label())
          .isEqualTo(expected);
    }
  }

  private static Map<String, Quantiles> rows(TaskMetricDistributions spark) {
    Map<String, Quantiles> rows = new HashMap<>();
    rows.put("Duration", of(spark.executorRunTime()));
    rows.put("GC time", of(spark.jvmGcTime()));
    rows.put("Input size", of(spark.inputMetrics().bytesRead()));
    rows.put("Input records", of(spark.inputMetrics().recordsRead()));
    rows.put("Shuffle read size", of(spark.shuffleReadMetrics().readBytes()));
    rows.put("Shuffle read records", of(spark.shuffleReadMetrics().readRecords()));
    rows.put("Shuffle write size", of(spark.shuffleWriteMetrics().writeBytes()));
    rows.put("Shuffle write records", of(spark.shuffleWriteMetrics().writeRecords()));
    rows.put("Output size", of(spark.outputMetrics().bytesWritten()));
    rows.put("Output records", of(spark.outputMetrics().recordsWritten()));
    rows.put("Spill (memory)", of(spark.memoryBytesSpilled()));
    rows.put("Spill (disk)", of(spark.diskBytesSpilled()));
    rows.put("Shuffle fetch wait", of(spark.shuffleReadMetrics().fetchWaitTime()));
    rows.put("Shuffle remote reads", of(spark.shuffleReadMetrics().remoteBytesRead()));
    rows.put("Peak execution memory", of(spark.peakExecutionMemory()));
    rows.put("Task deserialization", of(spark.executorDeserializeTime()));
    rows.put("Scheduler delay", of(spark.schedulerDelay()));
    return rows;
  }

  private static Quantiles of(IndexedSeq<Object> values) {
    long[] at =
        IntStream.range(0, QUANTILES.length)
            .mapToLong(i -> ((Double) values.apply(i)).longValue())
            .toArray();
    return new Quantiles(at[0], at[1], at[2], at[3], at[4]);
  }
}
