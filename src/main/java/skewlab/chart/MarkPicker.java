package skewlab.chart;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Picks among a few items that each have a rectangle of their own. */
record MarkPicker(List<Area> marks) implements Drawing.Picker {
  private static final double REACH_PIXELS = 3;

  @Override
  public int itemAt(double x, double y) {
    return IntStream.range(0, marks.size())
        .filter(item -> marks.get(item).grown(REACH_PIXELS).contains(x, y))
        .findFirst()
        .orElse(Drawing.NOTHING);
  }

  @Override
  public Optional<Area> markOf(int item) {
    return item < 0 || item >= marks.size() ? Optional.empty() : Optional.of(marks.get(item));
  }
}
