package skewlab.diagnosis;

/** The median partition, against which others are judged. */
public record Typical(long millis, long bytes, long rows, int among) {
  static Typical of(Partitions partitions) {
    return new Typical(
        partitions.median(partitions::millis),
        partitions.median(partitions::bytes),
        partitions.median(partitions::rows),
        partitions.finished().length);
  }

  /** How many times the median's this data is, in bytes or in rows, and at least 1. */
  double timesLarger(Load data) {
    double times = Math.max(1, (double) data.rows() / Math.max(1, rows));
    return bytes > 0 || data.bytes() >= Thresholds.TINY_BYTES
        ? Math.max(times, (double) data.bytes() / Math.max(1, bytes))
        : times;
  }

  /**
   * Whether a scan's task read ordinary rows. Its bytes can then be many just because it filled a
   * disk cache, which later tasks read from without counting.
   */
  boolean mayBeColdRead(Partitions partitions, int row) {
    return 2 * partitions.shuffleRead(row).bytes() < partitions.bytes(row)
        && partitions.rows(row) > 0
        && partitions.rows(row) < 2 * rows;
  }
}
