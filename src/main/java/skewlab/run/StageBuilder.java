package skewlab.run;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has been heard so far of one stage attempt. */
final class StageBuilder {

  StageInfo info;
  JobProperties properties = JobProperties.NONE;
  int jobId = -1;
  boolean ended;
  int clusterCores;
  @Nullable Fragment fragment;
  private List<Long> metricIds = List.of();
  private Tasks tasks = new Tasks();

  /** Whether a run holds the tasks, which must then be copied before they are added to. */
  private boolean tasksAreShared;

  StageBuilder(int id, int attempt) {
    info = StageInfo.unknown(id, attempt);
  }

  void add(TaskReport task, Place place) {
    if (tasksAreShared) {
      tasks = tasks.copy();
      tasksAreShared = false;
    }
    tasks.add(task, place);
  }

  Tasks share() {
    tasksAreShared = true;
    return tasks;
  }

  void end(StageInfo last, List<Long> updatedMetricIds) {
    info = last;
    metricIds = updatedMetricIds;
    ended = true;
  }

  void locateIn(FragmentIndex plans) {
    Set<Long> ids = new HashSet<>(metricIds);
    ids.addAll(tasks.sqlMetricIds());
    fragment = plans.find(ids, info.scopes());
  }

  /** Its place in the plan is final. */
  void settle() {
    metricIds = List.of();
  }

  Stage.Status status() {
    if (!ended) {
      return Stage.Status.UNFINISHED;
    }
    return info.failure() == null ? Stage.Status.SUCCEEDED : Stage.Status.FAILED;
  }
}
