package skewlab.fixes;

import java.util.Optional;

/**
 * A task's time as a fixed part and a part for each row, as a log measured them for an operation.
 */
public record TaskTimes(Operation operation, double fixedMillis, double millisPerRow) {
  /** The line through an ordinary task and the hot one, if the hot one is larger and slower. */
  static Optional<TaskTimes> through(
      Operation operation, double rows, double millis, double hotRows, double hotMillis) {
    if (hotRows <= rows || hotMillis <= millis) {
      return Optional.empty();
    }
    double slope = (hotMillis - millis) / (hotRows - rows);
    return Optional.of(new TaskTimes(operation, Math.max(0, millis - slope * rows), slope));
  }

  double millis(double rows) {
    return fixedMillis + millisPerRow * rows;
  }

  /** Where the log did not tell the operation, it is whichever the user says. */
  boolean applyTo(Operation chosen) {
    return chosen == operation
        || operation == Operation.WHOLE_GROUPS
        || (chosen.isJoin() && operation.isJoin());
  }
}
