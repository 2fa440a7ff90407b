package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import skewlab.run.Rows;

/**
 * The hash partitions that a stage's hot tasks read.
 *
 * @param numbers worst first; empty if they cannot be told
 * @param margin how far each may be out
 * @param whyUnknown a sentence, if they cannot be told
 */
record HotSpots(List<Integer> numbers, int margin, String whyUnknown) {
  private static final int MOST = 3;

  /** Tasks of a whole number of even partitions stray less; tasks of any size stray by 0.29. */
  private static final double MOST_STRAY = 0.22;

  private static final int TASKS_TO_TEST_EVENNESS = 6;
  private static final int ROWS_TO_ESTIMATE = 100;

  static HotSpots of(Facts facts, ShuffleInput input, Culprits culprits) {
    Partitions partitions = facts.partitions;
    List<Integer> rows = culprits.rows().stream().limit(MOST).toList();
    if (!partitions.numbersAreKnown()) {
      return unknown("Before Spark 3.3, the log does not say which partitions a retry ran.");
    }
    if (facts.plan.isSplit()) {
      return unknown("AQE split some partitions, so the tasks' numbers no longer match them.");
    }
    if (input.isCoalesced()) {
      return afterCoalescing(facts, input.partitioning().count(), rows);
    }
    if (facts.stage.info().partitions() != input.partitioning().count()) {
      return unknown("A union or a coalesce lies between the shuffle's partitions and the tasks.");
    }
    return new HotSpots(rows.stream().map(row -> (int) partitions.number(row)).toList(), 0, "");
  }

  /** AQE merges neighbours in order, so the rows read before a task tell where it starts. */
  private static HotSpots afterCoalescing(Facts facts, int count, List<Integer> hotRows) {
    Partitions partitions = facts.partitions;
    Unread unread = facts.unread;
    int[] all = partitions.all();
    boolean oneHotIsOpen = hotRows.size() == 1 && !facts.tasks.isMeasured(hotRows.get(0));
    if (all.length != facts.stage.info().partitions()
        || all.length - partitions.finished().length > (oneHotIsOpen && unread != null ? 1 : 0)) {
      return unknown("AQE merged the partitions, and too few tasks finished to count them back.");
    }
    // AQE never merges past its target size, so a task well above the others is one partition.
    IntPredicate single =
        row -> hotRows.contains(row) || partitions.bytes(row) > 1.5 * facts.typical.bytes();
    int[] merged = Rows.where(all, single.negate());
    double ordinary =
        (double) Rows.sum(merged, partitions::rows)
            / Math.max(1, count - (all.length - merged.length));
    if (ordinary < ROWS_TO_ESTIMATE || !areEven(merged, row -> partitions.rows(row) / ordinary)) {
      return unknown(
          "AQE merged the partitions, and the others are too uneven to count back to the hot one.");
    }
    List<Integer> numbers = new ArrayList<>();
    for (int hot : hotRows) {
      double before = 0;
      for (int i = 0; all[i] != hot; i++) {
        before += single.test(all[i]) ? 1 : partitions.rows(all[i]) / ordinary;
      }
      numbers.add((int) Math.min(count - 1L, Math.round(before)));
    }
    return new HotSpots(numbers, 1, "");
  }

  private static boolean areEven(int[] tasks, IntToDoubleFunction partitionsIn) {
    double squares = 0;
    for (int row : tasks) {
      double held = partitionsIn.applyAsDouble(row);
      squares += Math.pow(held - Math.rint(held), 2);
    }
    return tasks.length < TASKS_TO_TEST_EVENNESS || Math.sqrt(squares / tasks.length) <= MOST_STRAY;
  }

  private static HotSpots unknown(String why) {
    return new HotSpots(List.of(), 0, why);
  }

  /** The position among the hot partitions of the first that this one may be, or -1. */
  int rankOf(int partition) {
    for (int rank = 0; rank < numbers.size(); rank++) {
      if (Math.abs(numbers.get(rank) - partition) <= margin) {
        return rank;
      }
    }
    return -1;
  }

  /** How many partitions count as a hit. */
  int width() {
    return numbers.size() * (2 * margin + 1);
  }

  /** "42", or "about 42". */
  String name(int rank) {
    return (margin == 0 ? "" : "about ") + numbers.get(rank);
  }
}
