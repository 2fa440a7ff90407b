package skewlab.fixes;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import skewlab.shuffle.Schedule;

/**
 * The estimated time of the stage that does the operation, before and after. A second read of the
 * input, a broadcast's building and an added shuffle happen in other stages and are not in it.
 */
public record StageTime(long beforeMillis, long afterMillis) {
  /** Present where a log gave the tasks' times. */
  public static Optional<StageTime> of(Preview preview) {
    Job job = preview.job();
    return job.environment()
        .taskTimes()
        .filter(times -> times.applyTo(job.operation()))
        .map(
            times -> {
              int cores = job.environment().cores();
              long[] after = preview.after().rows();
              double copiesEach = preview.copiedRows().orElse(0) / (double) after.length;
              return new StageTime(
                  replay(Arrays.stream(preview.before().rows()).asDoubleStream(), times, cores),
                  replay(
                      DoubleStream.concat(
                          Arrays.stream(after).mapToDouble(rows -> rows + copiesEach),
                          tasksAside(preview)),
                      times,
                      cores));
            });
  }

  /** Rows that are split off are still joined, in the tasks that read them. */
  private static DoubleStream tasksAside(Preview preview) {
    int tasks = preview.plan().uses(Fix.SPLIT_KEYS) ? preview.job().size().mapTasks() : 0;
    double rows = (double) (preview.before().total() - preview.after().total());
    return DoubleStream.generate(() -> rows / tasks).limit(tasks);
  }

  private static long replay(DoubleStream taskRows, TaskTimes times, int cores) {
    return new Schedule(taskRows.map(times::millis).mapToLong(Math::round).toArray(), cores)
        .stageMillis();
  }
}
