package skewlab.diagnosis;

/** Advice that several rules give. */
final class NextSteps {
  static final String FIND_KEY =
      "Find the key that fills this partition, then filter it out, split it off or salt it.";
  static final String MORE_KEYS =
      "Shuffle by a key with more values, or add a second column or a salt to it. More partitions"
          + " would only add empty ones.";
  static final String SPLIT_INPUT =
      "Even out the input: use a format that splits (not gzip, nor one huge row group), lower"
          + " spark.sql.files.maxPartitionBytes, or choose better JDBC bounds. If the input cannot"
          + " change, repartition straight after reading.";

  static final String COUNT_BOTH_SIDES =
      "Count the rows for each key on both sides. Drop duplicates or a placeholder key, or"
          + " add the missing join condition. AQE goes by input size and will not see"
          + " this.";

  static final String LOOK_INSIDE =
      "Look at what that task did: a slow call to another system, a costly row for a UDF or a"
          + " regular expression, or a busy machine. If it moves about between runs, turn on"
          + " spark.speculation. Salting will not help.";

  /** A running task's own counts lag, or stay blank. */
  static final String WEIGH_THE_UNFINISHED =
      "In the list of stages, take this stage's Shuffle Read from the Shuffle Write of the stages"
          + " that feed it. The unfinished tasks hold the rest: at 5× the median task's read for"
          + " each, it is a hot partition.";

  private NextSteps() {}
}
