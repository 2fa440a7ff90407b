package skewlab.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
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
    private final int[] laneTops = new int[laneNames.size()];

    Spans(Plot plot) {
      this.plot = plot;
      double pitch = plot.area().height() / Math.max(1, laneNames.size());
      height = Math.max(1, Math.min(TALLEST_LANE, pitch < 4 ? pitch : pitch * 0.78));
      Arrays.setAll(laneTops, lane -> (int) Math.round(plot.y(-lane) - height / 2));
    }

    void draw() {
      // The span that is still growing on each row of pixels, which many lanes can share.
      int firstTop = IntStream.of(laneTops).min().orElse(0);
      int rows = IntStream.of(laneTops).max().orElse(0) - firstTop + 1;
      double[] lefts = new double[rows];
      double[] rights = new double[rows];
      for (int item = hot.nextClearBit(0); item < lanes.length; item = hot.nextClearBit(item + 1)) {
        int row = laneTops[lanes[item]] - firstTop;
        double left = leftOf(item);
        double right = left + widthOf(item, left);
        boolean open = rights[row] > 0;
        if (open
            && (right - left < SHORTEST_SPAN || height < 2)
            && left < rights[row] + 1
            && lefts[row] - 1 < right) {
          left = Math.min(left, lefts[row]);
          right = Math.max(right, rights[row]);
        } else if (open) {
          add(
              new Area(lefts[row], firstTop + row, rights[row] - lefts[row], height),
              Role.ORDINARY);
        }
        lefts[row] = left;
        rights[row] = right;
      }
      for (int row = 0; row < rows; row++) {
        if (rights[row] > 0) {
          add(
              new Area(lefts[row], firstTop + row, rights[row] - lefts[row], height),
              Role.ORDINARY);
        }
      }
      hot.stream().forEach(item -> add(spanOf(item).grown(height < 3 ? 1 : 0), Role.HOT));
    }

    private void add(Area span, Role role) {
      plot.add(new Shape.Box(span, Math.min(2, span.width() / 3), role));
    }

    private Area spanOf(int item) {
      double left = leftOf(item);
      return new Area(left, laneTops[lanes[item]], widthOf(item, left), height);
    }

    private double leftOf(int item) {
      return plot.x((double) startMillis[item]);
    }

    private double widthOf(int item, double left) {
      return Math.max(1, plot.x((double) endMillis[item]) - left - 1);
    }

    @Override
    public int itemAt(double x, double y) {
      int found = Drawing.NOTHING;
      for (int item = 0; item < lanes.length; item++) {
        int top = laneTops[lanes[item]];
        if (y >= top - 1 && y <= top + height + 1 && spanOf(item).grown(1).contains(x, y)) {
          if (hot.get(item)) {
            return item;
          }
          found = found == Drawing.NOTHING ? item : found;
        }
      }
      return found;
    }

    @Override
    public Optional<Area> markOf(int item) {
      return item < 0 || item >= lanes.length ? Optional.empty() : Optional.of(spanOf(item));
    }
  }
}
