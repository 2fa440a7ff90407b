package skewlab.diagnosis;

import java.util.List;
import java.util.Optional;
import skewlab.run.PlanNode;
import skewlab.run.Rows;

/**
 * What was written for a stage that did not finish, less what its finished tasks read.
 *
 * @param partitions how many unfinished partitions share it
 * @param ordinary what a finished partition read on average
 */
record Unread(Load total, int partitions, Load ordinary) {
  /**
   * A scan's files, less what its finished tasks read. That holds only where tasks read every byte:
   * not in a columnar format, nor under a limit, nor through a vendor's cache.
   */
  static Optional<Unread> ofFiles(Facts facts) {
    List<PlanNode> scans = facts.plan.nodes().stream().filter(Operators::isScan).toList();
    int[] finished = facts.partitions.finished();
    int remaining = facts.stage.info().partitions() - finished.length;
    // Spark starts the largest splits first, so a few early finishers are no guide to the median.
    if (scans.size() != 1
        || remaining <= 0
        || finished.length <= remaining
        || facts.partitions.readsShuffle()
        || facts.partitions.planned() != facts.stage.info().partitions()
        || facts.application.vendor().isPresent()
        || facts.plan.nodes().stream().anyMatch(node -> node.name().contains("Limit"))) {
      return Optional.empty();
    }
    String size = scans.get(0).metadata(PlanNode.FILES_BYTES);
    Load read = new Load(Rows.sum(finished, facts.partitions::bytes), 0);
    return size.matches("\\d{1,18}")
            && scans.get(0).metadata("Format").matches("(?i)csv|json|text")
            && read.bytes() > 0
        ? Optional.of(
            new Unread(
                new Load(Long.parseLong(size), 0).minus(read),
                remaining,
                read.times(1.0 / finished.length)))
        : Optional.empty();
  }

  /** What one partition holds if the other unfinished ones are ordinary. */
  Load largest() {
    return total.minus(ordinary.times(partitions - 1));
  }
}
