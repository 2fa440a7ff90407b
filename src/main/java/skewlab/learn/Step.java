package skewlab.learn;

import java.util.List;
import java.util.Optional;

/**
 * One round of predicting, moving a control, seeing and reading why.
 *
 * @param target where the learner is to move the controls, if anywhere
 * @param code the lesson's own PySpark, in place of the generated program
 */
public record Step(
    String title,
    List<View> views,
    Passage text,
    Optional<Question> prediction,
    Controls controls,
    Optional<List<Integer>> target,
    Optional<Challenge> challenge,
    Passage why,
    Optional<Contrast> contrast,
    Optional<String> code) {

  /** Where common advice and real Spark differ. */
  public record Contrast(Passage advice, Passage spark) {}

  /** Whether the controls are the step's main matter, and not a way to one result. */
  public boolean isOpenEnded() {
    return challenge.isPresent() || (prediction.isEmpty() && why.spans().isEmpty());
  }
}
