package skewlab.learn;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import skewlab.base.BadInputException;
import skewlab.base.Units;
import skewlab.fixes.Fix;
import skewlab.fixes.Job;
import skewlab.fixes.Preview;

/** Judges a plan against the cheapest one that a step's controls can make. */
public final class Challenge {
  private static final int MOST_PLANS = 5000;

  private static final Comparator<TableExperiment> CHEAPEST_FIRST =
      Comparator.<TableExperiment>comparingLong(each -> extraRows(each.preview))
          .thenComparingInt(each -> each.wanted.fixes().size());

  /** How far a plan has come. */
  public record Standing(boolean solved, String text) {}

  private final Bench bench;
  private final List<Integer> answer;
  private final TableExperiment best;

  Challenge(Bench bench, Controls controls) {
    this.bench = bench;
    if (controls.combinationCount() > MOST_PLANS) {
      throw new BadInputException(
          "A challenge's controls may make up to " + Units.counted(MOST_PLANS, "plan") + ".");
    }
    Map.Entry<List<Integer>, TableExperiment> cheapest =
        controls.combinations().stream()
            .map(choices -> Map.entry(choices, bench.onTable(controls.settings(choices))))
            .filter(each -> fault(each.getValue().preview).isEmpty())
            .min(Map.Entry.comparingByValue(CHEAPEST_FIRST))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "No setting of the controls balances this job and keeps its result."));
    answer = cheapest.getKey();
    best = cheapest.getValue();
  }

  /** The rows that a plan copies, broadcasts or reads again. */
  static long extraRows(Preview preview) {
    Job job = preview.job();
    return preview.copiedRows().orElse(0)
        + (preview.inputReads() - 1L) * job.size().rows()
        + (preview.plan().uses(Fix.BROADCAST) ? job.other().rows() : 0);
  }

  List<Integer> answer() {
    return answer;
  }

  public Standing judge(Settings settings) {
    TableExperiment tried = bench.onTable(settings);
    Optional<String> fault = fault(tried.preview);
    if (fault.isPresent()) {
      return new Standing(false, fault.get());
    }
    String balanced =
        "Balanced, for " + TableFigure.EXTRA_ROWS.read(tried).text() + " extra rows. ";
    if (CHEAPEST_FIRST.compare(tried, best) <= 0) {
      return new Standing(true, balanced + "No plan is cheaper.");
    }
    return new Standing(
        false,
        balanced
            + (extraRows(tried.preview) > extraRows(best.preview)
                ? "It can be done for fewer."
                : "One of the fixes is not needed."));
  }

  private static Optional<String> fault(Preview preview) {
    if (preview.changeOfResult().isPresent()) {
      return Optional.of("Not this way: the result changes.");
    }
    return preview.after().isSkewed()
        ? Optional.of(
            "Not yet: the largest task is " + Units.times(preview.after().ratio()) + " the median.")
        : Optional.empty();
  }
}
