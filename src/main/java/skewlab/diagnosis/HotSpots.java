package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import skewlab.run.Rows;
import skewlab.shuffle.AdaptiveReads;

/**
 * The hash partitions that a stage's hot tasks read.
 *
 * @param numbers worst first; empty if they cannot be told
 * @param margin how far each may be out
 * @param firm whether a value that lands outside the margin can be ruled out
 * @param whyUnknown a sentence, if they cannot be told
 */
record HotSpots(List<Integer> numbers, int margin, boolean firm, String whyUnknown) {
  private static final int MOST = 3;

  /** Tasks of a whole number of even partitions stray less; tasks of any size stray by 0.29. */
  private static final double MOST_STRAY = 0.22;

  private static final int TASKS_TO_TEST_EVENNESS = 6;
  private static final int ROWS_TO_ESTIMATE = 100;

  /** In tasks of this many partitions, small differences add up and hide the whole numbers. */
  private static final int MANY_IN_A_TASK = 8;

  private static final String MIN_PARTITION_SIZE =
      "spark.sql.adaptive.coalescePartitions.minPartitionSize";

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
    return new HotSpots(
        rows.stream().map(row -> (int) partitions.number(row)).toList(), 0, true, "");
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
    if (count > AqeReview.mostAccuratePartitions(facts.stage.settings())) {
      return unknown(
          "With this many partitions AQE sees only average sizes, so it merges the hot one with its"
              + " neighbours.");
    }
    // AQE never merges past its target size, so a task well above the others is one partition.
    IntPredicate single =
        row -> hotRows.contains(row) || partitions.bytes(row) > 1.5 * facts.typical.bytes();
    int[] merged = Rows.where(all, single.negate());
    if (merged.length == 0) {
      return unknown(
          "AQE dropped the empty partitions, so the tasks' numbers do not say which they read.");
    }
    double ordinary =
        (double) Rows.sum(merged, partitions::rows)
            / Math.max(1, count - (all.length - merged.length));
    double[] held =
        IntStream.of(merged).mapToDouble(row -> partitions.rows(row) / ordinary).sorted().toArray();
    boolean tested = held.length >= TASKS_TO_TEST_EVENNESS;
    boolean whole = tested && areWhole(held);
    if (ordinary < ROWS_TO_ESTIMATE || (tested && !whole && !areAlike(held))) {
      return unknown(
          "AQE merged the partitions, and the others are too uneven to count back to the hot one.");
    }
    // A first task that is under the least size takes in the next partition, however large.
    double ordinaryBytes =
        ordinary * Rows.sum(merged, partitions::bytes) / Rows.sum(merged, partitions::rows);
    if (hotRows.get(0) == all[0]
        && 2 * ordinaryBytes
            < facts.stage.settings().bytes(MIN_PARTITION_SIZE, AdaptiveReads.MIN_PARTITION_BYTES)) {
      return unknown("AQE may have merged any number of small partitions into the hot first task.");
    }
    List<Integer> numbers = new ArrayList<>();
    for (int hot : hotRows) {
      double before = 0;
      for (int i = 0; all[i] != hot; i++) {
        before += single.test(all[i]) ? 1 : partitions.rows(all[i]) / ordinary;
      }
      numbers.add((int) Math.min(count - 1L, Math.round(before)));
    }
    return new HotSpots(numbers, tested && !whole ? 2 : 1, whole, "");
  }

  private static boolean areWhole(double[] partitionsHeld) {
    double squares =
        DoubleStream.of(partitionsHeld).map(held -> Math.pow(held - Math.rint(held), 2)).sum();
    return Math.sqrt(squares / partitionsHeld.length) <= MOST_STRAY;
  }

  /** AQE fills tasks to within one partition of its target, so uneven ones leave uneven tasks. */
  private static boolean areAlike(double[] rising) {
    double lower = rising[rising.length / 3];
    return lower >= MANY_IN_A_TASK
        && rising[rising.length - 1 - rising.length / 10] - lower <= Math.max(1.5, lower / 20);
  }

  private static HotSpots unknown(String why) {
    return new HotSpots(List.of(), 0, false, why);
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

  HotSpots hottest(int count) {
    return new HotSpots(numbers.stream().limit(count).toList(), margin, firm, whyUnknown);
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
