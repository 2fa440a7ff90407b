package skewlab.diagnosis;

/** Why a stage took as long as it did. */
public enum Verdict {
  HOT_PARTITION("hot-partition", "Hot partition"),
  FEW_KEYS("few-keys", "Few keys"),
  SINGLE_TASK("single-task", "Single task"),
  INPUT_SKEW("input-skew", "Input skew"),
  JOIN_EXPLOSION("join-explosion", "Join explosion"),
  SLOW_EXECUTOR("slow-executor", "Slow executor"),
  GC_PRESSURE("gc-pressure", "GC pressure"),
  STRAGGLER("straggler", "Straggler"),
  BALANCED("balanced", "Balanced"),
  NOT_JUDGED("not-judged", "Not judged");

  private final String id;
  private final String label;

  Verdict(String id, String label) {
    this.id = id;
    this.label = label;
  }

  /** Its name in JSON. */
  public String id() {
    return id;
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
