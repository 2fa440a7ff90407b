package skewlab.fixes;

import java.util.ArrayList;
import java.util.List;
import skewlab.base.Units;
import skewlab.keys.KeyProfile;

/** The sentences that say what an estimated preview rests on. */
final class Assumptions {
  private Assumptions() {}

  static List<String> of(KeyProfile profile, Job job, FixPlan plan, List<Need> needs) {
    List<String> assumptions = new ArrayList<>();
    switch (profile.origin()) {
      case LOG ->
          assumptions.add(
              "A hot partition's excess is taken to be one key, and all other rows to be even.");
      case COUNTS -> assumptions.add("Rows outside the listed keys are taken to be even.");
      default -> {
        if (needs.stream().anyMatch(Need.ForSpread.class::isInstance)) {
          assumptions.add(
              "Rows outside the top keys are not counted for this shuffle, and are taken to be"
                  + " even.");
        }
      }
    }
    if (plan.uses(Fix.SALT)
        && (!profile.origin().isCounted()
            || needs.stream().anyMatch(Need.ForSalts.class::isInstance))) {
      assumptions.add("Each salt is taken to get an equal share of its key's rows.");
    }
    if (job.size().rows() != profile.totalRows()) {
      assumptions.add(
          "Every key is scaled by "
              + Units.times(job.size().rows() / (double) profile.totalRows())
              + ", to "
              + Units.counted(job.size().rows(), "row")
              + ".");
    }
    String mapTasks = Units.counted(job.size().mapTasks(), "map task");
    MapSide.rowLimit(job)
        .ifPresent(
            limit ->
                assumptions.add(
                    "Spark sends at most "
                        + Units.counted(limit, "row")
                        + " of a key from each of "
                        + mapTasks
                        + ", over which rows are taken to fall at random."));
    switch (job.operation()) {
      case COUNT_DISTINCT ->
          assumptions.add(
              "Spark shuffles by key and "
                  + job.measure().name()
                  + " together. The pairs are taken to be many and all different; repeats would be"
                  + " combined first.");
      case COLLECT_LIST, PERCENTILE ->
          assumptions.add(
              "Rows stand for the values that partial results carry. Spark's record counts look"
                  + " even while its bytes do not.");
      case NULL_SAFE_JOIN, NULL_SAFE_LEFT_JOIN ->
          assumptions.add(
              "A join on <=> hashes other columns than were scanned, so rows outside the top keys"
                  + " are taken to be even.");
      default -> {}
    }
    if (plan.uses(Fix.SALT) && job.operation() == Operation.COLLECT_LIST) {
      assumptions.add(
          "This is the first step. In the second, one task still gets all of a key's values.");
    }
    if (plan.uses(Fix.BROADCAST) || job.operation() == Operation.NOT_IN) {
      assumptions.add("Nothing is shuffled, and the " + mapTasks + " are taken to be even.");
    }
    if (plan.needsAqe()) {
      assumptions.add(
          "AQE is simulated at "
              + Units.bytes(job.bytesPerRow())
              + " a row on "
              + Units.counted(job.environment().cores(), "core")
              + ", with each key spread evenly over those of the "
              + mapTasks
              + " that hold it.");
    }
    return assumptions;
  }
}
