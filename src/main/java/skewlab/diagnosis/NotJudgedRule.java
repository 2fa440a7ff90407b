package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import skewlab.base.Units;
import skewlab.run.Origin;
import skewlab.run.Rows;
import skewlab.run.Stage;
import skewlab.run.TaskState;

/** Says why there is too little to call a stage balanced. */
final class NotJudgedRule {
  private NotJudgedRule() {}

  static Optional<Judgement> judge(Facts facts) {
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
      return stuckScan(facts)
          .or(
              () ->
                  notJudged(
                      facts,
                      (facts.origin() == Origin.LOG ? "The log ends " : "Last seen running, ")
                          + reached,
                      facts.origin() == Origin.PASTED
                          ? NextSteps.WEIGH_THE_UNFINISHED
                          : "Look again when the stage has gone further."));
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

  /** With no size for its input, one large file cannot be told from one slow task. */
  private static Optional<Judgement> stuckScan(Facts facts) {
    Partitions partitions = facts.partitions;
    if (partitions.readsShuffle() || facts.typical.among() < 2) {
      return Optional.empty();
    }
    int[] stuck =
        Rows.where(
            partitions.open(),
            row ->
                facts.tasks.state(row) == TaskState.RUNNING && facts.isTooSlowFor(Load.NONE, row));
    if (stuck.length == 0) {
      return Optional.empty();
    }
    long millis = partitions.millis(Rows.largest(stuck, partitions::millis));
    return notJudged(
        facts,
        (stuck.length == 1 ? "The" : "An")
            + " unfinished task ran at least "
            + Words.times(millis, facts.typical.millis())
            + " as long as the median, on input of unknown size",
        "Look for one large file that does not split (gzip, or one huge row group), or uneven JDBC"
            + " bounds. If the input is even, take a thread dump of the executor."
            + (facts.origin() == Origin.LOG
                ? " Attach to the Spark UI to see how much the task has read."
                : ""));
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
}
