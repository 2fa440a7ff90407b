package skewlab.diagnosis;

import skewlab.base.Ids;

/** Why a stage took as long as it did. */
public enum Verdict {
  HOT_PARTITION("Hot partition"),
  FEW_KEYS("Few keys"),
  SINGLE_TASK("Single task"),
  INPUT_SKEW("Input skew"),
  JOIN_EXPLOSION("Join explosion"),
  SLOW_EXECUTOR("Slow executor"),
  GC_PRESSURE("GC pressure"),
  STRAGGLER("Straggler"),
  BALANCED("Balanced"),
  NOT_JUDGED("Not judged");

  private final String label;

  Verdict(String label) {

    this.label = label;
  }

  /** Its name in JSON. */
  public String id() {
    return Ids.of(this);
  }

  public String label() {
    return label;
  }

  /** Whether something is wrong, be it skew or not. */
  public boolean isProblem() {
    return this != BALANCED && this != NOT_JUDGED;
  }

  public boolean isDataSkew() {
    return isProblem() && this != SLOW_EXECUTOR && this != GC_PRESSURE && this != STRAGGLER;
  }
}
