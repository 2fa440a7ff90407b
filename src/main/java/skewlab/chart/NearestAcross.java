package skewlab.chart;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Picks the point of a curve that is nearest to the pointer along the x axis. */
record NearestAcross(List<Area> points, Area reach) implements Drawing.Picker {
  @Override
  public int itemAt(double x, double y) {
    return IntStream.range(0, points.size())
        .boxed()
        .min(Comparator.comparingDouble(i -> Math.abs(points.get(i).centreX() - x)))
        .filter(unused -> reach.contains(x, y))
        .orElse(Drawing.NOTHING);
  }

  @Override
  public Optional<Area> markOf(int item) {
    return item < 0 || item >= points.size() ? Optional.empty() : Optional.of(points.get(item));
  }
}
