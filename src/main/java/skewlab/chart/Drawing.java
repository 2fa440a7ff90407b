package skewlab.chart;

import java.util.List;
import java.util.Optional;

/** A chart at one size: its shapes in painting order, and the way from pixels to its items. */
public record Drawing(List<Shape> shapes, Picker picker) {
  /** Stands for no item. */
  public static final int NOTHING = -1;

  /** Items are positions in the arrays that the chart was given. */
  public interface Picker {
    /** The item that a pointer here means, or {@link #NOTHING}. */
    int itemAt(double x, double y);

    /** The mark that stands for this item, even where it shares that mark with others. */
    Optional<Area> markOf(int item);
  }
}
