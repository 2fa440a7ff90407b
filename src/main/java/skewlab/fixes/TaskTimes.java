package skewlab.fixes;

import java.util.Optional;

/** A task's time as a fixed part and a part for each row, as a log measured them. */
public record TaskTimes(double fixedMillis, double millisPerRow) {
  /** The line through an ordinary task and the hot one, if the hot one is larger and slower. */
  static Optional<TaskTimes> through(double rows, double millis, double hotRows, double hotMillis) {
    if (hotRows <= rows || hotMillis <= millis) {
      return Optional.empty();
    }
    double slope = (hotMillis - millis) / (hotRows - rows);
    return Optional.of(new TaskTimes(Math.max(0, millis - slope * rows), slope));
  }

  double millis(double rows) {
    return fixedMillis + millisPerRow * rows;
  }
}
