package skewlab.diagnosis;

/**
 * What was written for a stage that did not finish, less what its finished tasks read.
 *
 * @param partitions how many unfinished partitions share it
 * @param ordinary what a finished partition read on average
 */
record Unread(Load total, int partitions, Load ordinary) {
  /** What one partition holds if the other unfinished ones are ordinary. */
  Load largest() {
    return total.minus(ordinary.times(partitions - 1));
  }
}
