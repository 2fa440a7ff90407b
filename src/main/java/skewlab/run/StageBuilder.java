package skewlab.run;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has been heard so far of one stage attempt. */
final class StageBuilder {
  final Tasks tasks = new Tasks();
  StageInfo info;
  JobProperties properties = JobProperties.NONE;
  int jobId = -1;
  boolean ended;
  int clusterCores;
  @Nullable Fragment fragment;
  private List<Long> metricIds = List.of();

  StageBuilder(int id, int attempt) {
    info = StageInfo.unknown(id, attempt);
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
    metricIds = List.of();
  }

  Stage.Status status() {
    if (!ended) {
      return Stage.Status.UNFINISHED;
    }
    return info.failure() == null ? Stage.Status.SUCCEEDED : Stage.Status.FAILED;
  }
}
