package skewlab.fixes;

import skewlab.base.Units;

/** How well the other side's size suits a broadcast. */
public enum BroadcastFit {
  UNKNOWN,
  UNDER_THRESHOLD,
  BY_HINT,
  RISKY,
  TOO_LARGE;

  // A hash table takes several times its compressed size, and a driver has 1 GiB by default.
  private static final long REASONABLE_BYTES = 200L << 20;
  // Spark's own limits (BroadcastExchangeExec).
  public static final long MOST_BYTES = 8L << 30;
  private static final long MOST_ROWS = 512_000_000;

  public static BroadcastFit of(Job job) {
    long bytes = job.other().bytes();
    if (bytes >= MOST_BYTES || job.other().rows() >= MOST_ROWS) {
      return TOO_LARGE;
    }
    if (bytes == 0) {
      return UNKNOWN;
    }
    if (bytes <= job.environment().broadcastBytes()) {
      return UNDER_THRESHOLD;
    }
    return bytes <= REASONABLE_BYTES ? BY_HINT : RISKY;
  }

  String explain(Job job) {
    String size = "At about " + Units.bytes((double) job.other().bytes());
    return switch (this) {
      case UNKNOWN -> "Allowed here, if the other side is small. Give its size to know.";
      case UNDER_THRESHOLD ->
          size
              + " it is under the "
              + Units.bytes((double) job.environment().broadcastBytes())
              + " threshold: Spark broadcasts it unasked if it knows the size.";
      case BY_HINT -> size + " it is reasonable by hint.";
      case RISKY ->
          size + " it is a risk: the driver and each executor must hold several times that.";
      case TOO_LARGE -> size + " it would fail: Spark stops at 8 GiB or 512 M rows.";
    };
  }
}
