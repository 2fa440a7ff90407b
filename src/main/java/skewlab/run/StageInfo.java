package skewlab.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Spark says of a stage attempt as a whole. Times are 0 where they are not known.
 *
 * @param plannedTasks the tasks of this attempt: fewer than {@code partitions} in a retry
 * @param resultRdd the RDD that the stage computes, or -1
 * @param shuffledRdds the other stages' RDDs that it reads, once for each time that it reads them
 * @param scopes the names of the operations that made its RDDs
 */
public record StageInfo(
    int id,
    int attempt,
    String name,
    int plannedTasks,
    int partitions,
    long submittedMillis,
    long completedMillis,
    @Nullable String failure,
    List<Integer> parentIds,
    int resultRdd,
    List<Integer> shuffledRdds,
    List<String> scopes) {

  /** For a stage that is known only from its tasks. */
  static StageInfo unknown(int id, int attempt) {
    return new StageInfo(id, attempt, "", 0, 0, 0, 0, null, List.of(), -1, List.of(), List.of());
  }
}
