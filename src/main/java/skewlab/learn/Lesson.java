package skewlab.learn;

import java.util.List;

/**
 * A lesson with its text computed, and the bench on which its controls work.
 *
 * @param checklist what to take away, shown at the end
 */
public record Lesson(
    Cover cover, List<Step> steps, List<Question> checks, List<Passage> checklist, Bench bench) {
  /** What a list of lessons shows, which takes no computing. */
  public record Cover(String title, String summary, int minutes) {}
}
