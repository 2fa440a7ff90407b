package skewlab.diagnosis;

import java.util.List;
import skewlab.base.Units;

/**
 * The stages that a report shows, worst first.
 *
 * @param inFull those with a finding, and those that did not succeed
 * @param inBrief the next, which get a line each
 * @param leftOut how many more there are
 * @param whyNoneInFull a headline for when no stage is shown in full
 */
public record Digest(
    List<StageDiagnosis> inFull, List<StageDiagnosis> inBrief, int leftOut, String whyNoneInFull) {
  public static final int MOST_IN_FULL = 10;

  public static Digest of(Diagnosis diagnosis, int mostInBrief) {
    List<StageDiagnosis> stages = diagnosis.stages();
    List<StageDiagnosis> inFull =
        stages.stream().takeWhile(StageDiagnosis::isNews).limit(MOST_IN_FULL).toList();
    List<StageDiagnosis> inBrief = stages.stream().skip(inFull.size()).limit(mostInBrief).toList();
    return new Digest(
        inFull, inBrief, stages.size() - inFull.size() - inBrief.size(), whyNoneInFull(stages));
  }

  private static String whyNoneInFull(List<StageDiagnosis> stages) {
    if (stages.isEmpty()) {
      return "No stage ran a task";
    }
    long unknown = stages.stream().filter(StageDiagnosis::lacksMetrics).count();
    return unknown == 0
        ? "No stage is skewed or held up by slow tasks"
        : "No finding, but "
            + Units.counted(unknown, "stage")
            + " could not be judged for lack of metrics";
  }
}
