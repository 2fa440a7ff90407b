package skewlab.chart;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * How many items fall in each band of a log axis. Zeros count in the first band. A bar picks its
 * largest item.
 */
public final class Histogram implements Chart {
  private static final int BANDS = 40;
  private static final double LOWEST_BAR = 3;

  private final long[] values;
  private final Axis valueAxis;
  private final List<Callout> callouts;
  private final int[] counts = new int[BANDS];
  private final int[] hotCounts = new int[BANDS];
  private final int[] largestItems = new int[BANDS];

  public Histogram(long[] values, BitSet hot, Quantity quantity, List<Callout> callouts) {
    this.values = values;
    this.callouts = callouts;
    valueAxis =
        Axis.log(
            quantity,
            (double) Arrays.stream(values).min().orElse(0),
            (double) Arrays.stream(values).max().orElse(0));
    Arrays.fill(largestItems, Drawing.NOTHING);
    for (int item = 0; item < values.length; item++) {
      int band = bandOf(item);
      if (counts[band]++ == 0 || values[item] > values[largestItems[band]]) {
        largestItems[band] = item;
      }
      hotCounts[band] += hot.get(item) ? 1 : 0;
    }
  }

  /** How many items share this item's bar, itself included. */
  public int itemsBeside(int item) {
    return counts[bandOf(item)];
  }

  @Override
  public Drawing draw(Frame frame) {
    int tallest = Arrays.stream(counts).max().orElse(0);
    Plot plot =
        new Plot(
            frame, valueAxis, Axis.roundedUp(Quantity.COUNT, tallest, Plot.stepsUp(frame)), true);
    for (int band = 0; band < BANDS; band++) {
      if (counts[band] > hotCounts[band]) {
        plot.add(new Shape.Box(barOf(plot, band, counts[band]), 0, Role.ORDINARY));
      }
      if (hotCounts[band] > 0) {
        plot.add(new Shape.Box(barOf(plot, band, hotCounts[band]), 0, Role.HOT));
      }
      if (counts[band] > 0) {
        plot.reserve(barOf(plot, band, counts[band]));
      }
    }
    return plot.finish(
        new Drawing.Picker() {
          @Override
          public int itemAt(double x, double y) {
            Area area = plot.area();
            return area.grown(4).contains(x, y)
                ? largestItems[bandAt((x - area.left()) / area.width())]
                : Drawing.NOTHING;
          }

          @Override
          public Optional<Area> markOf(int item) {
            return item < 0 || item >= values.length
                ? Optional.empty()
                : Optional.of(barOf(plot, bandOf(item), itemsBeside(item)));
          }
        },
        callouts);
  }

  private int bandOf(int item) {
    return bandAt(valueAxis.fraction((double) values[item]));
  }

  private static int bandAt(double fraction) {
    return Math.max(0, Math.min(BANDS - 1, (int) (fraction * BANDS)));
  }

  private static Area barOf(Plot plot, int band, int count) {
    Area area = plot.area();
    double left = Math.round(area.left() + area.width() * band / BANDS);
    double right = Math.round(area.left() + area.width() * (band + 1) / BANDS) - 1.0;
    double height = Math.max(LOWEST_BAR, area.bottom() - plot.y(count));
    return new Area(left, area.bottom() - height, right - left, height);
  }
}
