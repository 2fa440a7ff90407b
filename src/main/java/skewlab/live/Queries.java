package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import skewlab.eventlog.Excerpts;
import skewlab.run.Fragment;
import skewlab.run.RunBuilder;
import skewlab.run.Settings;

/**
 * Gives stages their SQL executions and their parts of the plan. Before Spark 3.1 there are none.
 */
final class Queries {
  /** Up to Spark 3, the list has 20 entries unless it is asked for more. */
  private static final String ALL = "sql?details=false&planDescription=false&length=1000000";

  private final Function<String, JsonNode> api;
  private final RunBuilder run;
  private final Map<Integer, Long> executionOfJob = new HashMap<>();
  private final Set<Long> awaitingTotals = new HashSet<>();
  private final AtomicLong operatorIds = new AtomicLong();

  Queries(Function<String, JsonNode> api, RunBuilder run) {
    this.api = api;
    this.run = run;
  }

  void list() {
    for (JsonNode execution : api.apply(ALL)) {
      long id = execution.path("id").asLong();
      run.queryStarted(id, Excerpts.description(execution.path("description")), Settings.NONE);
      Stream.of("runningJobIds", "successJobIds", "failedJobIds")
          .flatMap(jobs -> execution.path(jobs).valueStream())
          .forEach(job -> executionOfJob.put(job.asInt(), id));
    }
  }

  /** -1 for a job outside any. */
  long executionOf(int jobId) {
    return executionOfJob.getOrDefault(jobId, -1L);
  }

  /** AQE plans again between stages, so a plan is fetched whenever one of its stages has news. */
  void place(Collection<WatchedStage> stages) {
    stages.stream()
        .filter(stage -> stage.executionId >= 0)
        .collect(Collectors.groupingBy(stage -> stage.executionId))
        .forEach(
            (id, own) -> {
              if (own.stream().anyMatch(WatchedStage::planIsStale)
                  || (awaitingTotals.contains(id)
                      && own.stream().noneMatch(WatchedStage::mayChange))) {
                JsonNode execution = api.apply("sql/" + id);
                if (JoinTotals.areYetToCome(execution)) {
                  awaitingTotals.add(id);
                } else {
                  awaitingTotals.remove(id);
                }
                FormattedPlan plan = new FormattedPlan(execution, operatorIds);
                Map<Integer, Fragment> readers = new HashMap<>();
                for (int i = own.size() - 1; i >= 0; i--) {
                  own.get(i).placeIn(plan, readers);
                }
              }
            });
  }
}
