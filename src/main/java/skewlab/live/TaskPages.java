package skewlab.live;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import skewlab.run.RunBuilder;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/**
 * Pages through a stage's tasks, which the API lists by id. After the first time it asks only for
 * the places of those that were running, and for those after the last.
 */
final class TaskPages {
  static final int PAGE_TASKS = 2000;

  /** Running tasks this near each other share a request: the driver sorts the stage for each. */
  private static final int NEAR_FRACTION = 20;

  private final int stageId;
  private final int attempt;
  private final int pageTasks;

  /** The ids of the running tasks and of the last one, by their places in the list. */
  private NavigableMap<Integer, Long> watched = new TreeMap<>();

  private Set<Long> running = new HashSet<>();
  private Set<Long> ended = new HashSet<>();
  private int succeeded;

  TaskPages(int stageId, int attempt, int pageTasks) {
    this.stageId = stageId;
    this.attempt = attempt;
    this.pageTasks = pageTasks;
  }

  void catchUp(Function<String, JsonNode> api, RunBuilder run) {
    NavigableMap<Integer, TaskReport> read = readWatched(api);
    // Tasks move up the list when the UI forgets earlier ones.
    boolean moved =
        watched.entrySet().stream()
            .anyMatch(
                place ->
                    !read.containsKey(place.getKey())
                        || requireNonNull(read.get(place.getKey())).get(TaskField.ID)
                            != place.getValue());
    if (moved) {
      read.clear();
      readFrom(0, Integer.MAX_VALUE, api, read);
    }
    tell(read, run);
  }

  private NavigableMap<Integer, TaskReport> readWatched(Function<String, JsonNode> api) {
    NavigableMap<Integer, TaskReport> read = new TreeMap<>();
    int first = watched.isEmpty() ? 0 : watched.firstKey();
    int last = first;
    for (int place : watched.keySet()) {
      if (place - last > pageTasks / NEAR_FRACTION) {
        readFrom(first, last + 1, api, read);
        first = place;
      }
      last = place;
    }
    readFrom(first, Integer.MAX_VALUE, api, read);
    return read;
  }

  private void readFrom(
      int first, int end, Function<String, JsonNode> api, Map<Integer, TaskReport> read) {
    long previousStart = -1;
    for (int place = first; place < end; ) {
      int length = Math.min(pageTasks, end - place);
      JsonNode page =
          api.apply(
              "stages/"
                  + stageId
                  + "/"
                  + attempt
                  + "/taskList?offset="
                  + place
                  + "&length="
                  + length);
      long start = page.path(0).path("taskId").asLong(-1);
      if (start == previousStart) {
        // A proxy that drops the query would serve the first page for ever.
        return;
      }
      previousStart = start;
      for (JsonNode task : page) {
        read.put(place++, TaskData.report(task, stageId, attempt));
      }
      if (page.size() < length) {
        return;
      }
    }
  }

  private void tell(NavigableMap<Integer, TaskReport> read, RunBuilder run) {
    running.forEach(run::taskForgotten);
    running = new HashSet<>();
    watched = new TreeMap<>();
    read.forEach(
        (place, task) -> {
          if (task.state == TaskState.RUNNING || place.equals(read.lastKey())) {
            watched.put(place, task.get(TaskField.ID));
          }
        });
    // In the order of a log, where the first of two successes stands for its partition.
    List<TaskReport> byEnd = new ArrayList<>(read.values());
    byEnd.sort(Comparator.comparingLong(task -> task.get(TaskField.FINISH_TIME)));
    for (TaskReport task : byEnd) {
      if ((task.state == TaskState.RUNNING ? running : ended).add(task.get(TaskField.ID))) {
        succeeded += task.state == TaskState.SUCCEEDED ? 1 : 0;
        run.task(task);
      }
    }
  }

  boolean anyRunning() {
    return !running.isEmpty();
  }

  int succeeded() {
    return succeeded;
  }

  /** Nothing more will be read. */
  void close(RunBuilder run) {
    running.forEach(run::taskForgotten);
    running = Set.of();
    ended = Set.of();
  }
}
