package skewlab.diagnosis;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.run.Rows;

/**
 * The tasks that a finding points at.
 *
 * @param rows their rows in the stage's tasks, worst first
 * @param measure the sense in which they are big, or would be
 * @param unfinishedLoad what the first holds, where it did not finish and so cannot say itself
 * @param join the join that exploded, if one did
 */
public record Culprits(
    List<Integer> rows, Measure measure, @Nullable Load unfinishedLoad, @Nullable PlanNode join) {
  static final Culprits NONE = new Culprits(List.of(), Measure.BYTES, null, null);

  static Culprits slowestFirst(Partitions partitions, int[] rows, Measure measure) {
    return new Culprits(
        IntStream.of(Rows.sorted(rows, row -> -partitions.millis(row))).boxed().toList(),
        measure,
        null,
        null);
  }

  Culprits explodedIn(PlanNode exploded) {
    return new Culprits(rows, Measure.JOIN_ROWS, null, exploded);
  }

  public int worst() {
    return rows.get(0);
  }
}
