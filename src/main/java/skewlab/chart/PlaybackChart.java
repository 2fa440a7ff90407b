package skewlab.chart;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import skewlab.base.Units;
import skewlab.run.Rows;

/**
 * A timeline that fills from the left, under a count of finished tasks like Spark's progress bar.
 */
public final class PlaybackChart {
  private final TimelineChart timeline;
  private final long[] startMillis;
  private final long[] endMillis;
  private final int first;
  private final int last;

  /** The arguments are a {@link TimelineChart}'s, with at least one task. */
  public PlaybackChart(
      long[] startMillis, long[] endMillis, int[] lanes, List<String> laneNames, BitSet hot) {
    timeline = new TimelineChart(startMillis, endMillis, lanes, laneNames, hot);
    this.startMillis = startMillis;
    this.endMillis = endMillis;
    int[] tasks = IntStream.range(0, lanes.length).toArray();
    first = Rows.largest(tasks, task -> -startMillis[task]);
    last = Rows.largest(tasks, task -> endMillis[task]);
  }

  /** The moment runs from 0 to 1. */
  public Chart at(double moment) {
    return frame -> {
      double countHeight = 1.2 * frame.fontSize();
      Drawing whole =
          timeline.draw(
              new Frame(
                  frame.width(), frame.height() - countHeight, frame.fontSize(), frame.ruler()));
      double left = whole.picker().markOf(first).orElseThrow().left();
      double right = whole.picker().markOf(last).orElseThrow().right();
      double now = moment >= 1 ? frame.width() : left + moment * (right - left);
      Sketch sketch = new Sketch(frame);
      for (Shape shape : whole.shapes()) {
        if (!(shape instanceof Shape.Box box)) {
          sketch.add(shape);
        } else if (box.area().left() < now) {
          Area span = box.area();
          sketch.add(
              new Shape.Box(
                  new Area(
                      span.left(),
                      span.top(),
                      Math.min(span.width(), now - span.left()),
                      span.height()),
                  box.cornerRadius(),
                  box.role()));
        }
      }
      sketch.write(count(moment), left, 0, frame.height() - countHeight / 2, true, Role.REFERENCE);
      return new Drawing(sketch.finish().shapes(), whole.picker());
    };
  }

  private String count(double moment) {
    double millis = startMillis[first] + moment * (endMillis[last] - startMillis[first]);
    return Units.whole(Arrays.stream(endMillis).filter(end -> end <= millis).count())
        + " of "
        + Units.counted(endMillis.length, "task")
        + " done after "
        + Units.duration(millis);
  }
}
