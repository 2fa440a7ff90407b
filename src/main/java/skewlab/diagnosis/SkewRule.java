package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import skewlab.base.Units;
import skewlab.run.PlanNode;
import skewlab.run.Rows;
import skewlab.run.SqlMetric;

/** Finds finished tasks that are slow and big at once. */
final class SkewRule {
  private final Facts facts;
  private final Partitions partitions;
  private final Typical typical;

  private SkewRule(Facts facts) {
    this.facts = facts;
    partitions = facts.partitions;
    typical = facts.typical;
  }

  static Optional<Judgement> judge(Facts facts) {
    SkewRule rule = new SkewRule(facts);
    return facts.typical.among() < 2 ? Optional.empty() : rule.dataIn().or(rule::joinRowsOut);
  }

  private Optional<Judgement> dataIn() {
    int[] hot =
        Rows.where(
            partitions.finished(),
            row ->
                (hasManyBytes(row) || Thresholds.isBig(partitions.rows(row), typical.rows()))
                    && isSlowEnough(row, partitions.rows(row)));
    if (hot.length == 0) {
      return Optional.empty();
    }
    int worst = Rows.largest(hot, partitions::millis);
    Measure measure = hasManyBytes(worst) ? Measure.BYTES : Measure.ROWS;
    Culprits culprits = Culprits.slowestFirst(partitions, hot, measure);
    Load shuffled = partitions.shuffleRead(worst);
    boolean fromShuffle =
        measure == Measure.BYTES
            ? 2 * shuffled.bytes() > partitions.bytes(worst)
            : 2 * shuffled.rows() > partitions.rows(worst);
    if (!fromShuffle) {
      return Optional.of(inputSkew(culprits));
    }
    int[] filled = Rows.where(partitions.finished(), this::holdsData);
    return Optional.of(
        2 * filled.length < partitions.finished().length
            ? fewKeys(culprits, filled.length)
            : hotPartition(culprits));
  }

  private boolean hasManyBytes(int row) {
    return Thresholds.isBig(partitions.bytes(row), typical.bytes());
  }

  /** An empty block can still take a few bytes. Logs before Spark 1.3 count no rows. */
  private boolean holdsData(int row) {
    return partitions.rows(row) > 0 || partitions.bytes(row) > 4096;
  }

  private boolean isSlowEnough(int row, long rows) {
    long millis = partitions.millis(row);
    if (millis < Thresholds.TIME_RATIO * (double) Math.max(1, typical.millis())) {
      return false;
    }
    if (partitions.bytes(row) - typical.bytes() >= Thresholds.EXCESS_BYTES
        && !typical.mayBeColdRead(partitions, row)) {
      return true;
    }
    boolean tiny = Thresholds.isTiny(new Load(partitions.bytes(row), rows));
    long ordinary = facts.warmUp().ordinaryMillis(row);
    return millis >= 1.5 * ordinary
        && millis - ordinary >= (tiny ? Thresholds.TINY_EXCESS_MILLIS : Thresholds.EXCESS_MILLIS);
  }

  private Judgement hotPartition(Culprits culprits) {
    return Judgement.measured(
        Verdict.HOT_PARTITION,
        culprits,
        readHeadline(culprits),
        evidence(culprits),
        Thresholds.SKEW,
        facts.plan.isRangePartitioned()
            ? "A sort keeps equal values together. Add a column that varies to the sort order."
            : NextSteps.FIND_KEY + " More partitions or cores will not split one key.");
  }

  private Judgement fewKeys(Culprits culprits, int filled) {
    return Judgement.measured(
        Verdict.FEW_KEYS,
        culprits,
        "Only "
            + Units.whole(filled)
            + " of "
            + Units.counted(partitions.finished().length, "partition")
            + (filled == 1 ? " has" : " have")
            + " any rows",
        evidence(culprits),
        Thresholds.SKEW + " When most partitions are empty, the cause is too few keys.",
        NextSteps.MORE_KEYS);
  }

  private Judgement inputSkew(Culprits culprits) {
    List<String> evidence = evidence(culprits);
    evidence.add("It read files, a table or a cache, not a shuffle, so no key is to blame.");
    return Judgement.measured(
        Verdict.INPUT_SKEW,
        culprits,
        readHeadline(culprits),
        evidence,
        Thresholds.SKEW,
        NextSteps.SPLIT_INPUT);
  }

  private String readHeadline(Culprits culprits) {
    int row = culprits.worst();
    boolean bytes = culprits.measure() == Measure.BYTES;
    long amount = bytes ? partitions.bytes(row) : partitions.rows(row);
    long median = bytes ? typical.bytes() : typical.rows();
    // A task with no rows still reads a file's footer, and a ratio to that says nothing.
    if (median == 0 || (typical.rows() == 0 && partitions.rows(row) > 0)) {
      return "One task read "
          + culprits.measure().format(amount)
          + " in "
          + Words.time(partitions.millis(row))
          + (typical.among() == 2 ? ", while the other" : ", while most")
          + " read no rows";
    }
    return "One task read "
        + Words.times(amount, median)
        + (bytes ? " the median" : " the median's rows")
        + " and ran "
        + Words.times(partitions.millis(row), typical.millis())
        + " as long";
  }

  private List<String> evidence(Culprits culprits) {
    List<String> evidence = new ArrayList<>();
    evidence.add(facts.taskSentence(culprits.worst()));
    evidence.add(facts.medianSentence());
    int others = culprits.rows().size() - 1;
    if (others > 0) {
      evidence.add(
          Units.counted(others, "other task")
              + (others == 1 ? " is" : " are")
              + " also big and slow.");
    }
    return evidence;
  }

  private Optional<Judgement> joinRowsOut() {
    for (PlanNode join : facts.plan.joinsFromBelow()) {
      Optional<Judgement> found =
          facts.tasks.sqlMetric(join, SqlMetric.OUTPUT_ROWS).flatMap(out -> explosion(join, out));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Judgement> explosion(PlanNode join, IntToLongFunction rowsOut) {
    long median = partitions.median(rowsOut);
    int[] hot =
        Rows.where(
            partitions.finished(),
            row ->
                Thresholds.isBig(rowsOut.applyAsLong(row), median)
                    && rowsOut.applyAsLong(row) > 2 * partitions.rows(row)
                    && isSlowEnough(row, rowsOut.applyAsLong(row)));
    if (hot.length == 0) {
      return Optional.empty();
    }
    Culprits culprits = Culprits.slowestFirst(partitions, hot, Measure.ROWS).explodedIn(join);
    int row = culprits.worst();
    List<String> evidence = evidence(culprits);
    evidence.add(
        "Its "
            + join.name()
            + " made "
            + Measure.ROWS.format(rowsOut.applyAsLong(row))
            + ", against "
            + Measure.ROWS.format(median)
            + " in the median task: a key repeats on both sides.");
    return Optional.of(
        Judgement.measured(
            Verdict.JOIN_EXPLOSION,
            culprits,
            "One task's join turned "
                + Measure.ROWS.format(partitions.rows(row))
                + " into "
                + Units.compact((double) rowsOut.applyAsLong(row)),
            evidence,
            "A join explodes when one task's join makes at least 5× the median's rows and twice the"
                + " rows that it read, in 3× the median's time and 1 s more.",
            NextSteps.COUNT_BOTH_SIDES));
  }
}
