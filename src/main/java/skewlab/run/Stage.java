package skewlab.run;

import org.jspecify.annotations.Nullable;

/**
 * One attempt of a stage.
 *
 * @param fragment the part of its query's plan that it ran, if it belongs to a SQL query
 * @param clusterCores the cores of the executors that were up while it ran, or 0 if not known
 */
public record Stage(
    StageInfo info,
    Status status,
    @Nullable Query query,
    @Nullable Fragment fragment,
    Settings settings,
    int clusterCores,
    Tasks tasks) {

  public enum Status {
    UNFINISHED,
    FAILED,
    SUCCEEDED
  }

  public int id() {
    return info.id();
  }

  public int attempt() {
    return info.attempt();
  }

  /** 4, or 4.1 for a retry, as Spark prints it. */
  public String label() {
    return attempt() == 0 ? String.valueOf(id()) : id() + "." + attempt();
  }

  public int cpusPerTask() {
    return Math.max(1, (int) settings.number("spark.task.cpus", 1));
  }
}
