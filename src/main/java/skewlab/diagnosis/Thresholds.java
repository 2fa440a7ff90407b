package skewlab.diagnosis;

/** The numbers in the rules. docs/verdicts.md gives the rules in full. */
final class Thresholds {
  static final int DATA_RATIO = 5;
  static final int TIME_RATIO = 3;
  static final long EXCESS_MILLIS = 1000;
  static final long EXCESS_BYTES = 16L << 20;

  /** Any ratio is huge against an empty median, so a task with this little must be very slow. */
  static final long TINY_BYTES = 256L << 10;

  static final long TINY_ROWS = 10_000;
  static final long TINY_EXCESS_MILLIS = 10_000;

  static final String SKEW =
      "Skew is a task with at least 5× the median's data and 3× its time, which is also 1 s or"
          + " 16 MiB over the median.";

  static final String SLOW =
      "A task is slow at 3× the median's time and 1 s more, and twice what its data or the first"
          + " wave's warm-up would explain.";

  private Thresholds() {}

  static boolean isBig(long amount, long median) {
    return amount >= DATA_RATIO * (double) Math.max(1, median);
  }

  static boolean isTiny(Load data) {
    return data.bytes() < TINY_BYTES && data.rows() < TINY_ROWS;
  }

  static boolean isSlow(long millis, long median) {
    return millis >= TIME_RATIO * (double) median && millis - median >= EXCESS_MILLIS;
  }
}
