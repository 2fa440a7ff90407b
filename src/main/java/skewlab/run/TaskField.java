package skewlab.run;

/** The numbers kept for each task attempt. Times are in milliseconds unless they say otherwise. */
public enum TaskField {
  ID,
  /** The position among the tasks of this stage attempt, which need not be the partition. */
  INDEX,
  /** -1 before Spark 3.3. */
  PARTITION,
  ATTEMPT,
  SPECULATIVE,
  LAUNCH_TIME,
  FINISH_TIME,
  GETTING_RESULT_SINCE,
  HAS_METRICS,
  RUN_TIME,
  CPU_NANOS,
  DESERIALIZE_TIME,
  RESULT_SERIALIZE_TIME,
  GC_TIME,
  PEAK_MEMORY_BYTES,
  MEMORY_SPILL_BYTES,
  DISK_SPILL_BYTES,
  SHUFFLE_READ_BYTES,
  SHUFFLE_READ_ROWS,
  SHUFFLE_REMOTE_BYTES,
  FETCH_WAIT_TIME,
  SHUFFLE_WRITE_BYTES,
  SHUFFLE_WRITE_ROWS,
  INPUT_BYTES,
  INPUT_ROWS,
  OUTPUT_BYTES,
  OUTPUT_ROWS;

  static final int COUNT = values().length;

  @SuppressWarnings("EnumOrdinal") // An index into arrays that are never stored.
  int slot() {
    return ordinal();
  }
}
