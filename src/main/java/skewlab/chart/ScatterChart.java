package skewlab.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A dot for each item. Dots that would hide one another are drawn once. */
public final class ScatterChart implements Chart {
  private static final double CELL_PIXELS = 3;
  private static final double REACH_PIXELS = 14;

  /** One coordinate of every item. */
  public static final class Series {
    private final long[] values;
    private final Quantity quantity;
    private final long largest;

    public Series(long[] values, Quantity quantity) {
      this.values = values;
      this.quantity = quantity;
      this.largest = Arrays.stream(values).max().orElse(0);
    }
  }

  private final Series across;
  private final Series up;
  private final BitSet hot;
  private final List<Callout> callouts;

  public ScatterChart(Series across, Series up, BitSet hot, List<Callout> callouts) {
    this.across = across;
    this.up = up;
    this.hot = hot;
    this.callouts = callouts;
  }

  @Override
  public Drawing draw(Frame frame) {
    Plot plot =
        new Plot(
            frame,
            Axis.upTo(across.quantity, across.largest * 1.05, Plot.stepsAcross(frame)),
            Axis.roundedUp(up.quantity, (double) up.largest, Plot.stepsUp(frame)),
            true);
    Dots dots = new Dots(plot, frame.fontSize() * 0.3);
    BitSet ordinary = new BitSet();
    ordinary.set(0, up.values.length);
    ordinary.andNot(hot);
    dots.draw(ordinary, Role.ORDINARY);
    dots.draw(hot, Role.HOT);
    return plot.finish(dots, callouts);
  }

  private final class Dots implements Drawing.Picker {
    private final Plot plot;
    private final double ordinaryRadius;
    private final List<Integer> drawn = new ArrayList<>();

    Dots(Plot plot, double ordinaryRadius) {
      this.plot = plot;
      this.ordinaryRadius = ordinaryRadius;
    }

    void draw(BitSet items, Role role) {
      int cellsPerRow = (int) (plot.area().right() / CELL_PIXELS) + 1;
      BitSet filled = new BitSet();
      for (int item = items.nextSetBit(0); item >= 0; item = items.nextSetBit(item + 1)) {
        int row = (int) (y(item) / CELL_PIXELS);
        int cell = row * cellsPerRow + (int) (x(item) / CELL_PIXELS);
        if (!filled.get(cell)) {
          filled.set(cell);
          drawn.add(item);
          plot.add(new Shape.Dot(x(item), y(item), radius(item), role));
          plot.reserve(Area.around(x(item), y(item), radius(item)));
        }
      }
    }

    private double x(int item) {
      return plot.x((double) across.values[item]);
    }

    private double y(int item) {
      return plot.y((double) up.values[item]);
    }

    private double radius(int item) {
      return ordinaryRadius * (hot.get(item) ? 1.4 : 1);
    }

    @Override
    public int itemAt(double x, double y) {
      int nearest = Drawing.NOTHING;
      double least = REACH_PIXELS;
      for (int item : drawn) {
        double distance = Math.hypot(x(item) - x, y(item) - y);
        if (distance <= least) {
          least = distance;
          nearest = item;
        }
      }
      return nearest;
    }

    @Override
    public Optional<Area> markOf(int item) {
      return item < 0 || item >= up.values.length
          ? Optional.empty()
          : Optional.of(Area.around(x(item), y(item), radius(item)));
    }
  }
}
