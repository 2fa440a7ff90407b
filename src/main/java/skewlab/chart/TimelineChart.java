package skewlab.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Spans of time on lanes, such as tasks on cores. Spans too short to see are drawn as one. */
public final class TimelineChart implements Chart {
  private static final double TALLEST_LANE = 34;
  private static final double SHORTEST_SPAN = 3;

  private final long[] startMillis;
  private final long[] endMillis;
  private final int[] lanes;
  private final List<String> laneNames;
  private final BitSet hot;
  private long lastEndMillis;

  /** Times count from 0. Each lane's spans come in order of time and do not overlap. */
  public TimelineChart(
      long[] startMillis, long[] endMillis, int[] lanes, List<String> laneNames, BitSet hot) {
    this.startMillis = startMillis;
    this.endMillis = endMillis;
    this.lanes = lanes;
    this.laneNames = laneNames;
    this.hot = hot;
    this.lastEndMillis = Arrays.stream(endMillis).max().orElse(0);
  }

  /** Runs the time axis at least this far, so that two timelines can be compared. */
  public TimelineChart reaching(long millis) {
    lastEndMillis = Math.max(lastEndMillis, millis);
    return this;
  }

  @Override
  public Drawing draw(Frame frame) {
    Axis time = Axis.upTo(Quantity.MILLIS, (double) lastEndMillis, Plot.stepsAcross(frame));
    Spans spans = new Spans(new Plot(frame, time, laneAxis(frame), false));
    spans.draw();
    return spans.plot.finish(spans, List.of());
  }

  /** Lane i is centred on -i, so that the first is at the top. */
  private Axis laneAxis(Frame frame) {
    int count = laneNames.size();
    int every =
        (int) Math.max(1, Math.ceil(count * frame.fontSize() * 1.6 / Math.max(1, frame.height())));
    List<Axis.Tick> ticks = new ArrayList<>();
    for (int lane = 0; lane < count; lane += every) {
      ticks.add(new Axis.Tick(-lane, laneNames.get(lane)));
    }
    return new Axis(0.5 - Math.max(1, count), 0.5, false, ticks, "");
  }

  private final class Spans implements Drawing.Picker {
    private final Plot plot;
    private final double height;

    Spans(Plot plot) {
      this.plot = plot;
      double pitch = plot.area().height() / Math.max(1, laneNames.size());
      height = Math.max(1, Math.min(TALLEST_LANE, pitch < 4 ? pitch : pitch * 0.78));
    }

    void draw() {
      Map<Integer, Area> openByRow = new TreeMap<>();
      for (int item = hot.nextClearBit(0); item < lanes.length; item = hot.nextClearBit(item + 1)) {
        Area span = spanOf(item);
        int row = (int) span.top();
        Area open = openByRow.get(row);
        if (open != null
            && (span.width() < SHORTEST_SPAN || height < 2)
            && span.overlaps(open.grown(1))) {
          double left = Math.min(open.left(), span.left());
          span = new Area(left, open.top(), Math.max(open.right(), span.right()) - left, height);
        } else if (open != null) {
          add(open, Role.ORDINARY);
        }
        openByRow.put(row, span);
      }
      openByRow.values().forEach(span -> add(span, Role.ORDINARY));
      hot.stream().forEach(item -> add(spanOf(item).grown(height < 3 ? 1 : 0), Role.HOT));
    }

    private void add(Area span, Role role) {
      plot.add(new Shape.Box(span, Math.min(2, span.width() / 3), role));
    }

    private Area spanOf(int item) {
      double left = plot.x((double) startMillis[item]);
      double width = Math.max(1, plot.x((double) endMillis[item]) - left - 1);
      return new Area(left, Math.round(plot.y(-lanes[item]) - height / 2), width, height);
    }

    @Override
    public int itemAt(double x, double y) {
      return IntStream.concat(hot.stream(), IntStream.range(0, lanes.length))
          .filter(item -> spanOf(item).grown(1).contains(x, y))
          .findFirst()
          .orElse(Drawing.NOTHING);
    }

    @Override
    public Optional<Area> markOf(int item) {
      return item < 0 || item >= lanes.length ? Optional.empty() : Optional.of(spanOf(item));
    }
  }
}
