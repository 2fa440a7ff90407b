package skewlab.run;

/** Where a run's figures come from, which decides what cannot be known of it. */
public enum Origin {
  LOG("log"),
  /** It has no SQL metrics for each task, and no settings that a session changed. */
  SPARK_UI("Spark UI"),
  /** Rounded figures of one stage's tasks, and nothing else. */
  PASTED("pasted table");

  private final String noun;

  Origin(String noun) {
    this.noun = noun;
  }

  /** As it follows "the" in a sentence. */
  public String noun() {
    return noun;
  }
}
