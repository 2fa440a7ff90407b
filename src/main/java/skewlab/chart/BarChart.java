package skewlab.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A bar for each item, such as rows per partition. Where items outnumber pixels, a column shows its
 * largest item: an average would erase the very spike that we came to find.
 */
public final class BarChart implements Chart {
  private static final double NARROWEST_COLUMN = 2;
  private static final double NARROWEST_HOT_BAR = 3;
  private static final double WIDEST_BAR = 90;

  private final Quantity quantity;
  private final String itemName;
  private long[] values;
  private long[] hotParts;
  private List<Callout> callouts = List.of();
  private long[] references = {};
  private long top;

  /**
   * @param hotParts how much of each value to colour hot
   * @param itemName the title of the x axis
   */
  public BarChart(long[] values, long[] hotParts, Quantity quantity, String itemName) {
    this.values = values;
    this.hotParts = hotParts;
    this.quantity = quantity;
    this.itemName = itemName;
    this.top = Arrays.stream(values).max().orElse(0);
  }

  public BarChart withCallouts(List<Callout> labels) {
    callouts = labels;
    return this;
  }

  /** Makes the y axis reach at least this far, so that two charts can share it. */
  public BarChart reaching(long value) {
    top = Math.max(top, value);
    return this;
  }

  /** Lays a second value over each bar as a tick, such as what a real run measured. */
  public BarChart withReferences(long[] valuePerItem) {
    // Where the two differ in number, the missing items are drawn as empty.
    int items = Math.max(values.length, valuePerItem.length);
    values = Arrays.copyOf(values, items);
    hotParts = Arrays.copyOf(hotParts, items);
    references = Arrays.copyOf(valuePerItem, items);
    return reaching(Arrays.stream(valuePerItem).max().orElse(0));
  }

  @Override
  public Drawing draw(Frame frame) {
    Plot plot =
        new Plot(
            frame,
            itemAxis(frame),
            Axis.roundedUp(quantity, (double) top, Plot.stepsUp(frame)),
            true);
    Bars bars = new Bars(plot);
    List<Shape> inFront = new ArrayList<>();
    for (int column = 0; column < bars.columns; column++) {
      int item = bars.largestIn(column, values);
      if (values[item] > 0) {
        Area bar = bars.barOf(item, values[item], 0);
        plot.add(new Shape.Box(bar, 0, Role.ORDINARY));
        plot.reserve(bar);
      }
      int hot = bars.largestIn(column, hotParts);
      if (hotParts[hot] > 0) {
        Area bar = bars.barOf(hot, values[hot], hotParts[hot] > top / 10 ? NARROWEST_HOT_BAR : 0);
        double height = Math.max(1, bar.height() * hotParts[hot] / values[hot]);
        inFront.add(
            new Shape.Box(new Area(bar.left(), bar.top(), bar.width(), height), 0, Role.HOT));
      }
      if (references.length == values.length) {
        Area bar = bars.barOf(item, references[bars.largestIn(column, references)], 0);
        inFront.add(
            new Shape.Line(bar.left(), bar.top(), bar.right(), bar.top(), 2, Role.REFERENCE));
      }
    }
    inFront.forEach(plot::add);
    return plot.finish(bars, callouts);
  }

  /** Item i is centred on the value i. */
  private Axis itemAxis(Frame frame) {
    int last = Math.max(0, values.length - 1);
    return new Axis(
        -0.5,
        last + 0.5,
        false,
        Axis.upTo(Quantity.INDEX, last, Plot.stepsAcross(frame)).ticks(),
        itemName);
  }

  private final class Bars implements Drawing.Picker {
    private final Plot plot;
    private final int columns;
    private final double pitch;

    Bars(Plot plot) {
      this.plot = plot;
      columns = Math.min(values.length, (int) Math.ceil(plot.area().width() / NARROWEST_COLUMN));
      pitch = plot.area().width() / Math.max(1, columns);
    }

    int largestIn(int column, long[] among) {
      int largest = firstIn(column);
      for (int item = largest + 1, end = firstIn(column + 1); item < end; item++) {
        largest = among[item] > among[largest] ? item : largest;
      }
      return largest;
    }

    private int firstIn(int column) {
      return (int) (((long) column * values.length + columns - 1) / columns);
    }

    Area barOf(int item, long value, double narrowest) {
      long column = (long) item * columns / values.length;
      double gap =
          pitch < 4 ? 0 : Math.max(Math.max(1, Math.floor(pitch * 0.15)), pitch - WIDEST_BAR);
      // Whole pixels, or neighbouring bars blur into stripes.
      double left = Math.round(plot.area().left() + column * pitch + gap / 2);
      double right = Math.round(plot.area().left() + (column + 1) * pitch - gap / 2);
      double height = Math.max(1, plot.area().bottom() - plot.y((double) value));
      return new Area(
          left, plot.area().bottom() - height, Math.max(narrowest, right - left), height);
    }

    @Override
    public int itemAt(double x, double y) {
      if (columns == 0 || !plot.area().grown(4).contains(x, y)) {
        return Drawing.NOTHING;
      }
      int column = Math.max(0, Math.min(columns - 1, (int) ((x - plot.area().left()) / pitch)));
      int item = largestIn(column, values);
      // A spike is hard to hit, so a pointer in the air beside one means the spike.
      int reach = (int) (8 / pitch);
      int best = item;
      for (int near = Math.max(0, column - reach);
          near <= Math.min(columns - 1, column + reach);
          near++) {
        int candidate = largestIn(near, values);
        best = values[candidate] > values[best] ? candidate : best;
      }
      return y < plot.y((double) values[item]) - 4 && y >= plot.y((double) values[best]) - 8
          ? best
          : item;
    }

    @Override
    public Optional<Area> markOf(int item) {
      return item < 0 || item >= values.length
          ? Optional.empty()
          : Optional.of(barOf(item, values[item], NARROWEST_HOT_BAR));
    }
  }
}
