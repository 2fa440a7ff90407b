package skewlab.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import skewlab.base.Units;

/** A line through a value for each of some counts, which rise along a log axis. */
public final class CurveChart implements Chart {
  private final int[] counts;
  private final long[] values;
  private final int current;
  private final List<Callout> notes;

  /**
   * @param current the item to mark as the user's choice, or {@link Drawing#NOTHING}
   * @param notes items to mark and label as references
   */
  public CurveChart(int[] counts, long[] values, int current, List<Callout> notes) {
    this.counts = counts;
    this.values = values;
    this.current = current;
    this.notes = notes;
  }

  @Override
  public Drawing draw(Frame frame) {
    int last = counts[counts.length - 1];
    List<Axis.Tick> ticks = new ArrayList<>();
    for (long count = 1; count <= last; count *= 2) {
      ticks.add(new Axis.Tick((double) count, Units.whole(count)));
    }
    long top = Arrays.stream(values).max().orElse(0);
    Plot plot =
        new Plot(
            frame,
            new Axis(0.9, last * 1.15, true, ticks, ""),
            Axis.roundedUp(Quantity.COUNT, (double) top, Plot.stepsUp(frame)),
            true);
    double radius = frame.fontSize() * 0.4;
    List<Area> points =
        IntStream.range(0, counts.length)
            .mapToObj(i -> Area.around(plot.x(counts[i]), plot.y((double) values[i]), radius))
            .toList();
    for (int i = 1; i < points.size(); i++) {
      Area from = points.get(i - 1);
      Area to = points.get(i);
      plot.add(
          new Shape.Line(
              from.centreX(), from.top() + radius, to.centreX(), to.top() + radius, 2, Role.LABEL));
    }
    points.forEach(plot::reserve);
    for (Callout note : notes) {
      Area point = points.get(note.item());
      Area rule = new Area(point.centreX(), plot.area().top(), 1, plot.area().height());
      plot.add(new Shape.Box(rule, 0, Role.ORDINARY));
      plot.label(rule, note.text(), Role.LABEL);
    }
    if (current != Drawing.NOTHING) {
      plot.add(
          new Shape.Dot(
              points.get(current).centreX(),
              points.get(current).top() + radius,
              radius,
              Role.SELECTED));
    }
    return plot.finish(new NearestAcross(points, plot.area().grown(radius)), List.of());
  }
}
