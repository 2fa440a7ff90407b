package skewlab.fixes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import skewlab.base.Certainty;
import skewlab.keys.KeyProfile;
import skewlab.shuffle.JoinType;

/**
 * What a plan would do to a job's shuffle.
 *
 * @param plan the plan as it can be carried out
 * @param assumptions why the preview is an estimate; empty if it is exact
 * @param needs what Spark could count to do away with some of them
 */
public record Preview(
    KeyProfile profile,
    Job job,
    FixPlan plan,
    Balance before,
    Balance after,
    List<String> assumptions,
    List<Need> needs) {

  public static Preview of(KeyProfile profile, Job job, FixPlan wanted) {
    FixPlan plan = wanted.appliedTo(job);
    FixPlan none = plan.using(Set.of());
    List<Need> needs =
        !profile.origin().isCounted()
            ? List.of()
            : Stream.of(none, plan)
                .filter(each -> placedByKey(job, each))
                .flatMap(each -> new RowPlacement(profile, job, each).needs().stream())
                .distinct()
                .toList();
    return new Preview(
        profile,
        job,
        plan,
        balance(profile, job, none),
        balance(profile, job, plan),
        Assumptions.of(profile, job, plan, needs),
        needs);
  }

  public Certainty certainty() {
    return assumptions.isEmpty() ? Certainty.EXACT : Certainty.ESTIMATED;
  }

  /** The assumptions that will still hold when Spark has counted all that it can. */
  public List<String> lastingAssumptions() {
    return Assumptions.of(profile, job, plan, List.of());
  }

  /** Why the plan changes the operation's result, if it does. */
  public Optional<String> changeOfResult() {
    return plan.fixes().stream()
        .map(fix -> Safety.of(fix, job, plan))
        .filter(safety -> safety.status() != Safety.Status.SAFE)
        .map(Safety::reason)
        .findFirst();
  }

  /** The rows that salting adds to a join's other side, if that can be told. */
  public OptionalLong copiedRows() {
    if (!plan.uses(Fix.SALT) || !job.operation().isJoin()) {
      return OptionalLong.of(0);
    }
    Salting salting = plan.salting();
    long extraCopies = salting.salt().count() - 1L;
    if (salting.allKeys()) {
      long rows = job.other().rows() > 0 ? job.other().rows() : profile.distinctKeys();
      return rows == 0 ? OptionalLong.empty() : OptionalLong.of(rows * extraCopies);
    }
    return OptionalLong.of(
        extraCopies
            * salting.keys().stream()
                .filter(key -> job.operation().nullsMatch() || !key.hasNull())
                .mapToLong(job.other()::rowsMatching)
                .sum());
  }

  /** How many times the fixed job reads this side. */
  public int inputReads() {
    if (plan.uses(Fix.SPLIT_KEYS)) {
      return job.operation().joinType().keepsUnmatched(JoinType.Side.RIGHT)
              && !plan.split().values().isEmpty()
          ? 3
          : 2;
    }
    return plan.uses(Fix.BROADCAST) && job.operation() == Operation.WINDOW_TOTAL ? 2 : 1;
  }

  /** The plan has been {@link FixPlan#appliedTo} the job. */
  static Balance balance(KeyProfile profile, Job job, FixPlan plan) {
    RowPlacement shuffle = new RowPlacement(profile, job, plan);
    if (!placedByKey(job, plan)) {
      return job.operation() == Operation.COUNT_DISTINCT
          ? Balance.even(Balance.Unit.PARTITION, shuffle.rowsReachingIt(), plan.partitions(job))
          : Balance.even(Balance.Unit.INPUT_TASK, shuffle.rowsReachingIt(), job.size().mapTasks());
    }
    Balance hashed = shuffle.balance();
    return plan.needsAqe() ? hashed.readBy(AqeOutlook.reads(hashed, job, plan.aqe())) : hashed;
  }

  private static boolean placedByKey(Job job, FixPlan plan) {
    return !plan.uses(Fix.BROADCAST)
        && job.operation() != Operation.NOT_IN
        && job.operation() != Operation.COUNT_DISTINCT;
  }
}
