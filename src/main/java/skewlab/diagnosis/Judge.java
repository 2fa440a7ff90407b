package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import skewlab.base.Units;
import skewlab.run.Origin;
import skewlab.run.Rows;
import skewlab.run.Stage;

/** Applies the rules in order. A stage is balanced only if there was enough to judge it by. */
final class Judge {
  private Judge() {}

  static Judgement judge(Facts facts) {
    Optional<Judgement> open = OpenTaskRule.judge(facts);
    Optional<Judgement> skew =
        open.filter(found -> found.finding().verdict().isDataSkew())
            .or(() -> SkewRule.judge(facts))
            .or(() -> OneTaskRule.judge(facts));
    Optional<Judgement> slow =
        open.or(
            () -> SlowTaskRule.judge(facts).map(found -> JoinTotalRule.reconsider(facts, found)));
    if (skew.isPresent() && slow.isPresent() && dwarfs(facts, slow.get(), skew.get())) {
      return slow.get();
    }
    return skew.or(() -> slow).or(() -> notJudged(facts)).orElseGet(() -> balanced(facts));
  }

  /** Mild skew is not the cause when an ordinary task took several times as long. */
  private static boolean dwarfs(Facts facts, Judgement slow, Judgement skew) {
    return facts.partitions.millis(slow.culprits().worst())
        > Thresholds.TIME_RATIO * facts.partitions.millis(skew.culprits().worst());
  }

  private static Optional<Judgement> notJudged(Facts facts) {
    Partitions partitions = facts.partitions;
    int finished = partitions.finished().length;
    int planned = partitions.planned();
    String progress = Units.whole(finished) + " of " + Units.counted(planned, "task");
    String reached =
        finished == 0
            ? "before any task finished"
            : "after " + progress + (finished == 1 ? "" : ", with no skew among them");
    if (facts.stage.status() == Stage.Status.FAILED) {
      return notJudged(facts, "The stage failed " + reached, "Start from the error.");
    }
    if (finished < planned && facts.stage.status() == Stage.Status.UNFINISHED) {
      return facts.origin() == Origin.LOG
          ? notJudged(
              facts, "The log ends " + reached, "Look again when the stage has gone further.")
          : notJudged(
              facts,
              "Last seen running, " + reached,
              facts.origin() == Origin.PASTED
                  ? PastedTable.WEIGH_THE_UNFINISHED
                  : "Look again when the stage has gone further.");
    }
    if (finished < planned) {
      return notJudged(
          facts,
          finished == 0
              ? "The " + facts.origin().noun() + " has no metrics for this stage's tasks"
              : "The " + facts.origin().noun() + " has metrics for only " + progress,
          "The missing tasks could be the skewed ones. "
              + switch (facts.origin()) {
                case LOG ->
                    "If Spark dropped events, raise"
                        + " spark.scheduler.listenerbus.eventqueue.capacity.";
                case SPARK_UI ->
                    "Attach earlier, raise spark.ui.retainedTasks, or open the event log.";
                case PASTED ->
                    "Show all the table's entries before you copy it, or paste the Summary"
                        + " Metrics.";
              });
    }
    if (facts.typical.among() < 2) {
      return notJudged(facts, "One task, with no other to compare it to", "Nothing to do here.");
    }
    return Optional.empty();
  }

  private static Optional<Judgement> notJudged(Facts facts, String headline, String nextStep) {
    Partitions partitions = facts.partitions;
    List<String> evidence = new ArrayList<>();
    if (partitions.finished().length > 0) {
      evidence.add(facts.taskSentence(Rows.largest(partitions.finished(), partitions::millis)));
    }
    if (partitions.open().length > 0) {
      int longest = Rows.largest(partitions.open(), partitions::millis);
      evidence.add(
          "Of those that did not finish, "
              + partitions.name(longest)
              + " ran longest: at least "
              + Words.time(partitions.millis(longest))
              + (facts.unread == null
                  ? ". The " + facts.origin().noun() + " does not say how much data it had."
                  : "."));
    }
    return Optional.of(
        Judgement.measured(
            Verdict.NOT_JUDGED,
            Culprits.NONE,
            headline,
            evidence,
            "A stage is called balanced only when all its tasks, and at least two, have metrics.",
            nextStep));
  }

  private static Judgement balanced(Facts facts) {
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
