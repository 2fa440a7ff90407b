package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.run.Rows;
import skewlab.run.SqlMetric;

/** Shares a stage's reading out among the shuffles that it reads, and finds the heavy one. */
final class Sides {
  /**
   * One shuffle's sizes.
   *
   * @param hot in the task that the finding points at, or else the largest
   * @param median in an ordinary partition, before AQE merges any
   * @param written null if the stage that wrote it is not on record
   */
  record Side(
      ShuffleInput input, Load total, Load hot, Load median, Lineage.@Nullable Written written) {}

  private final Facts facts;
  private final Culprits culprits;
  private final List<ShuffleInput> inputs;
  private final List<Lineage.Written> written;
  private final int[] finished;
  private final List<Side> sides = new ArrayList<>();
  private final Map<ShuffleInput, Load> medianTasks =
      Collections.synchronizedMap(new IdentityHashMap<>(2));

  Sides(Facts facts, Culprits culprits) {
    this.facts = facts;
    this.culprits = culprits;
    inputs = facts.plan.inputs();
    written = inputs.isEmpty() ? List.of() : facts.lineage.writtenFor(facts.stage);
    finished = facts.partitions.finished();
    inputs.forEach(input -> sides.add(side(input)));
  }

  /** The side with the most above its own median; in a stage with no culprit, the largest. */
  Optional<Side> heavy() {
    ToLongFunction<Load> size = culprits.measure() == Measure.ROWS ? Load::rows : Load::bytes;
    return sides.stream()
        .filter(side -> culprits.join() == null || side.input().consumer().equals(culprits.join()))
        .max(
            Comparator.comparingLong(
                side ->
                    size.applyAsLong(
                        culprits.rows().isEmpty()
                            ? side.total()
                            : side.hot().minus(side.median()))));
  }

  /** The other shuffle into the same join. */
  Optional<Side> opposite(Side side) {
    return sides.stream()
        .filter(other -> other.input().consumer().equals(side.input().consumer()))
        .filter(other -> other.input().side() != side.input().side())
        .findFirst();
  }

  private Side side(ShuffleInput input) {
    Lineage.Written own = writtenTo(input);
    IntFunction<Load> read = readFrom(input);
    Load done = Load.sum(finished, read);
    Load total = own != null && own.whole() ? own.total() : done;
    Load hot = Load.NONE;
    if (culprits.unfinishedLoad() != null) {
      int remaining = Math.max(1, facts.stage.info().partitions() - finished.length);
      hot =
          new Unread(total.minus(done), remaining, done.times(1.0 / Math.max(1, finished.length)))
              .largest();
    } else if (!culprits.rows().isEmpty()) {
      hot = read.apply(culprits.worst());
    } else if (finished.length > 0) {
      hot = read.apply(Rows.largest(finished, row -> read.apply(row).bytes()));
    }
    int count = input.partitioning().count();
    Load median =
        input.isCoalesced() && count > 1
            ? total.minus(hot).times(1.0 / (count - 1))
            : medianTask(input);
    return new Side(input, total, hot, median, own);
  }

  Load medianTask(ShuffleInput input) {
    return medianTasks.computeIfAbsent(input, this::findMedianTask);
  }

  private Load findMedianTask(ShuffleInput input) {
    IntFunction<Load> read = readFrom(input);
    return new Load(
        facts.partitions.median(row -> read.apply(row).bytes()),
        facts.partitions.median(row -> read.apply(row).rows()));
  }

  /** The writer's copy of the exchange may be in another version of the plan. */
  private Lineage.@Nullable Written writtenTo(ShuffleInput input) {
    for (Lineage.Written candidate : written) {
      PlanNode exchange = candidate.exchange();
      if (written.size() == 1
          || (exchange != null && exchange.sharesMetricsWith(input.exchange()))) {
        return candidate;
      }
    }
    return null;
  }

  IntFunction<Load> readFrom(ShuffleInput input) {
    if (inputs.size() == 1) {
      return facts.partitions::shuffleRead;
    }
    if (inputs.stream().noneMatch(this::isMetered)) {
      return shareByWrites(input);
    }
    IntToLongFunction local = metric(input, SqlMetric.LOCAL_BYTES_READ);
    IntToLongFunction remote = metric(input, SqlMetric.REMOTE_BYTES_READ);
    IntToLongFunction rows =
        metric(input, input.meter().isExchange() ? SqlMetric.ROWS_READ : SqlMetric.OUTPUT_ROWS);
    // In a self-join both sides add to the same metrics.
    long copies =
        Math.max(
            1,
            inputs.stream()
                .filter(other -> other.meter().sharesMetricsWith(input.meter()))
                .count());
    IntFunction<Load> assumed = shareByWrites(input);
    // A task that ends after its stage has failed logs no SQL metrics.
    return row ->
        facts.tasks.hasSqlMetrics(row)
            ? new Load(
                (local.applyAsLong(row) + remote.applyAsLong(row)) / copies,
                rows.applyAsLong(row) / copies)
            : assumed.apply(row);
  }

  /** Whether the heavy side is known from each side's own metrics, which Spark 2 lacks. */
  boolean areMeasured() {
    return inputs.size() == 1 || inputs.stream().anyMatch(this::isMetered);
  }

  private boolean isMetered(ShuffleInput input) {
    return facts.tasks.sqlMetric(input.meter(), SqlMetric.LOCAL_BYTES_READ).isPresent()
        || facts.tasks.sqlMetric(input.meter(), SqlMetric.REMOTE_BYTES_READ).isPresent();
  }

  private IntToLongFunction metric(ShuffleInput input, SqlMetric metric) {
    return facts.tasks.sqlMetric(input.meter(), metric).orElse(row -> 0);
  }

  private IntFunction<Load> shareByWrites(ShuffleInput input) {
    Lineage.Written own = writtenTo(input);
    long all = written.stream().mapToLong(each -> each.total().bytes()).sum();
    double share =
        own == null || all == 0 ? 1.0 / inputs.size() : (double) own.total().bytes() / all;
    return row -> facts.partitions.shuffleRead(row).times(share);
  }
}
