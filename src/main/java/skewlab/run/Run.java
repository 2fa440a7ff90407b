package skewlab.run;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import skewlab.base.Units;

/**
 * What is known of one attempt of an application.
 *
 * @param stages each stage attempt that ran a task, in the order in which they began
 * @param warnings what the source lacks, in sentences
 */
public record Run(Application application, List<Stage> stages, List<String> warnings) {
  public String name() {
    return requireNonNullElse(application.name(), "Unnamed application");
  }

  /** Spark 4.2.1 · 5 stages · 230 tasks. */
  public String summary() {
    long tasks = stages.stream().mapToLong(stage -> stage.tasks().count()).sum();
    return (application.sparkVersion() == null ? "" : "Spark " + application.sparkVersion() + " · ")
        + Units.counted(stages.size(), "stage")
        + " · "
        + Units.counted(tasks, "task");
  }
}
