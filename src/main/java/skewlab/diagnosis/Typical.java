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
}
