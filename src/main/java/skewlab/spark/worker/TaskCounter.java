package skewlab.spark.worker;

import java.util.HashSet;
import java.util.Set;
import org.apache.spark.executor.ShuffleWriteMetrics;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import skewlab.base.Progress;
import skewlab.base.Units;

/** Follows Spark's tasks through one step of a request. */
final class TaskCounter extends SparkListener {
  private final Set<Long> running = new HashSet<>();
  private String step = "";
  private Progress progress = Progress.IGNORED;
  private int submitted;
  private int finished;
  private long shuffledBytes;
  private long shuffledRows;

  synchronized void startStep(String name, Progress listener) {
    step = name;
    progress = listener;
    submitted = 0;
    finished = 0;
    shuffledBytes = 0;
    shuffledRows = 0;
    listener.report(name, Progress.UNKNOWN);
  }

  synchronized double shuffledBytesPerRow() {
    return shuffledBytes / (double) Math.max(1, shuffledRows);
  }

  synchronized void awaitNoneRunning() {
    try {
      while (!running.isEmpty()) {
        wait();
      }
    } catch (InterruptedException ending) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public synchronized void onStageSubmitted(SparkListenerStageSubmitted event) {
    submitted += event.stageInfo().numTasks();
    report();
  }

  @Override
  public synchronized void onTaskStart(SparkListenerTaskStart event) {
    running.add(event.taskInfo().taskId());
  }

  @Override
  public synchronized void onTaskEnd(SparkListenerTaskEnd event) {
    running.remove(event.taskInfo().taskId());
    notifyAll();
    if (event.taskInfo().successful()) {
      finished++;
      ShuffleWriteMetrics written = event.taskMetrics().shuffleWriteMetrics();
      shuffledBytes += written.bytesWritten();
      shuffledRows += written.recordsWritten();
      report();
    }
  }

  private void report() {
    progress.report(
        step + " · " + Units.whole(finished) + " of " + Units.counted(submitted, "task"),
        finished / (double) Math.max(1, submitted));
  }
}
