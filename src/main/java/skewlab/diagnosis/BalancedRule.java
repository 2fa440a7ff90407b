package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import skewlab.run.Rows;

/** Describes a stage in which no other rule found anything. */
final class BalancedRule {
  private BalancedRule() {}

  static Judgement judge(Facts facts) {
    Partitions partitions = facts.partitions;
    Typical typical = facts.typical;
    int slowest = Rows.largest(partitions.finished(), partitions::millis);
    int biggest = Rows.largest(partitions.finished(), partitions::bytes);
    long millis = partitions.millis(slowest);
    List<String> evidence =
        new ArrayList<>(List.of(facts.taskSentence(slowest), facts.medianSentence()));
    String ratio = Words.times(millis, typical.millis());
    String headline;
    if (millis <= 1.2 * typical.millis()) {
      headline = "The work is even: no task ran much longer than the median";
    } else if (millis < Thresholds.TIME_RATIO * (double) typical.millis()) {
      headline = "The work is even: the slowest task ran " + ratio + " as long as the median";
    } else if (millis - typical.millis() < Thresholds.EXCESS_MILLIS) {
      headline = "No task held the stage up: the slowest took " + Words.time(millis);
    } else if (facts.warmUp().isInFirstWave(slowest)
        && 2 * facts.warmUp().excusedMillis(slowest) > millis) {
      headline = "Only the first tasks were slow, while the executors warmed up";
    } else {
      headline = "Uneven, but short of skew: the slowest task ran " + ratio + " as long";
    }
    if (biggest != slowest && Thresholds.isBig(partitions.bytes(biggest), typical.bytes())) {
      evidence.add("The largest task cost little time. " + facts.taskSentence(biggest));
    }
    return Judgement.measured(
        Verdict.BALANCED,
        Culprits.NONE,
        headline,
        evidence,
        Thresholds.SKEW,
        "There is no skew to fix in this stage.");
  }
}
