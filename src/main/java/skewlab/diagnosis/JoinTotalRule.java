package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.run.Origin;
import skewlab.run.PlanNode;
import skewlab.run.Rows;
import skewlab.run.TaskField;

/** Tells an exploding join from a straggler where only the join's total is known, as in the UI. */
final class JoinTotalRule {
  private JoinTotalRule() {}

  static Judgement reconsider(Facts facts, Judgement slow) {
    if (facts.origin() == Origin.LOG
        || slow.finding().verdict() != Verdict.STRAGGLER
        || !facts.tasks.isMeasured(slow.culprits().worst())) {
      return slow;
    }
    boolean unknown = facts.origin() == Origin.PASTED;
    long rowsIn = Rows.sum(facts.partitions.finished(), facts.partitions::rows);
    for (PlanNode join : facts.plan.joinsFromBelow()) {
      String total = join.metadata(PlanNode.ROWS_OUT);
      if (!total.matches("\\d{1,18}")) {
        unknown = true;
      } else if (Long.parseLong(total) > 2 * rowsIn
          && computedLonger(facts, slow.culprits().worst())) {
        return explosion(facts, slow, join, rowsIn, Long.parseLong(total));
      }
    }
    return unknown ? notRuledOut(facts, slow) : slow;
  }

  /** A task that only waited made no more rows than the others. */
  private static boolean computedLonger(Facts facts, int row) {
    IntToLongFunction cpu = task -> facts.tasks.get(TaskField.CPU_NANOS, task);
    return cpu.applyAsLong(row) >= Thresholds.TIME_RATIO * facts.partitions.median(cpu);
  }

  private static Judgement explosion(
      Facts facts, Judgement slow, PlanNode join, long rowsIn, long rowsOut) {
    int row = slow.culprits().worst();
    return new Judgement(
        new Finding(
            Verdict.JOIN_EXPLOSION,
            "The join turned "
                + Measure.ROWS.format(rowsIn)
                + " into "
                + Units.compact((double) rowsOut)
                + ", and one task ran "
                + Words.times(facts.partitions.millis(row), facts.typical.millis())
                + " as long",
            List.of(
                facts.taskSentence(row),
                facts.medianSentence(),
                "The Spark UI gives only the "
                    + join.name()
                    + "'s total, so it is assumed that the slow task made the extra rows."),
            "Without each task's rows, a join explodes when it makes twice the rows that its stage"
                + " read, and a slow task of ordinary size used 3× the median's CPU time.",
            NextSteps.COUNT_BOTH_SIDES,
            Certainty.ESTIMATED),
        slow.culprits());
  }

  private static Judgement notRuledOut(Facts facts, Judgement slow) {
    Finding found = slow.finding();
    List<String> evidence = new ArrayList<>(found.evidence());
    evidence.add(
        "The "
            + facts.origin().noun()
            + " does not say how many rows a join made here, so a join explosion cannot be ruled"
            + " out.");
    return new Judgement(
        new Finding(
            found.verdict(),
            found.headline(),
            List.copyOf(evidence),
            found.threshold(),
            "If the stage joins, first count the rows for each key on both sides. "
                + found.nextStep(),
            found.certainty()),
        slow.culprits());
  }
}
