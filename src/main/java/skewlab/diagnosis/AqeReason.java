package skewlab.diagnosis;

import skewlab.base.Ids;

/**
 * One reason why adaptive query execution did or did not split a stage's largest partition.
 *
 * @param text a sentence with this run's own sizes, and what would change it
 */
public record AqeReason(Kind kind, String text) {
  /** In the order in which they are tested. */
  public enum Kind {
    SPLIT,
    DISABLED,
    NOT_A_JOIN,
    PLAN_SHAPE,
    SIDE_NOT_SPLITTABLE,
    EXTRA_SHUFFLE,
    BELOW_THRESHOLD,
    HIDDEN_SIZES,
    ONE_MAPPER,
    UNKNOWN;

    /** Its name in JSON. */
    public String id() {
      return Ids.of(this);
    }
  }
}
