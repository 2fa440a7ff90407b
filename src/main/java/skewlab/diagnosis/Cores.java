package skewlab.diagnosis;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import skewlab.run.Place;
import skewlab.run.Stage;
import skewlab.run.TaskField;
import skewlab.run.Tasks;

/** The task slots that a stage had. */
final class Cores {
  /** By length first, so that executor 10 follows executor 9. */
  private static final Comparator<Place> BY_ID =
      Comparator.comparingInt((Place place) -> place.executor().length())
          .thenComparing(Place::executor);

  private Cores() {}

  /**
   * If tasks had to queue, the most that ran at once: the cluster may have been shared. Otherwise
   * the cluster's slots.
   */
  static int of(Partitions partitions) {
    Stage stage = partitions.stage();
    int used = 0;
    for (int lane : partitions.lanes()) {
      used = Math.max(used, lane + 1);
    }
    int slots = stage.clusterCores() / stage.cpusPerTask();
    Tasks tasks = stage.tasks();
    // The cluster's size is too low if the start of any executor is missing.
    if (slots == 0 || tasks.rows(row -> tasks.place(row).cores() == 0).length > 0) {
      return used;
    }
    return partitions.all().length > used ? Math.min(used, slots) : slots;
  }

  /**
   * A core for each task attempt, numbered from 0 and grouped by executor. Spark does not log
   * cores, so a task takes the one on its executor that has been free longest.
   */
  static int[] lanes(Partitions partitions) {
    Tasks tasks = partitions.stage().tasks();
    Map<Place, Lanes> byExecutor = new LinkedHashMap<>();
    int[] lanes = new int[tasks.count()];
    for (int row : partitions.attemptsByLaunch()) {
      Place place = tasks.place(row);
      lanes[row] =
          byExecutor
              .computeIfAbsent(place, p -> new Lanes(p.cores() / partitions.stage().cpusPerTask()))
              .take(tasks.get(TaskField.LAUNCH_TIME, row), partitions.endMillis(row));
    }
    int first = 0;
    for (Place place : byExecutor.keySet().stream().sorted(BY_ID).toList()) {
      Lanes executor = requireNonNull(byExecutor.get(place));
      executor.first = first;
      first += executor.busy.size();
    }
    for (int row = 0; row < lanes.length; row++) {
      lanes[row] += requireNonNull(byExecutor.get(tasks.place(row))).first;
    }
    return lanes;
  }

  private record Busy(int lane, long untilMillis) {}

  private static final class Lanes {
    /** Spark stamps a task's finish a moment after it launches the next one on that core. */
    private static final long OVERLAP_MILLIS = 20;

    final PriorityQueue<Busy> busy =
        new PriorityQueue<>(Comparator.comparingLong(Busy::untilMillis));
    final int slots;
    int first;

    Lanes(int slots) {
      this.slots = slots;
    }

    int take(long start, long end) {
      boolean reuse =
          !busy.isEmpty()
              && (slots > 0
                  ? busy.size() >= slots || busy.element().untilMillis() <= start
                  : busy.element().untilMillis() <= start + OVERLAP_MILLIS);
      int lane = reuse ? busy.remove().lane() : busy.size();
      busy.add(new Busy(lane, end));
      return lane;
    }
  }
}
