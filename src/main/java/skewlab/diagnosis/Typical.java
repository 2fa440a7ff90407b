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
