package skewlab.diagnosis;

import java.util.function.IntFunction;
import skewlab.base.Units;

/** An amount of data. Shuffled bytes are as compressed on disk. */
public record Load(long bytes, long rows) {
  public static final Load NONE = new Load(0, 0);

  Load plus(Load other) {
    return new Load(bytes + other.bytes, rows + other.rows);
  }

  /** Never less than nothing. */
  Load minus(Load other) {
    return new Load(Math.max(0, bytes - other.bytes), Math.max(0, rows - other.rows));
  }

  Load times(double factor) {
    return new Load(Math.round(bytes * factor), Math.round(rows * factor));
  }

  static Load sum(int[] rows, IntFunction<Load> load) {
    Load sum = NONE;
    for (int row : rows) {
      sum = sum.plus(load.apply(row));
    }
    return sum;
  }

  @Override
  public String toString() {
    if (bytes == 0) {
      return rows == 0 ? "nothing" : Measure.ROWS.format(rows);
    }
    return Units.bytes((double) bytes) + (rows == 0 ? "" : " in " + Measure.ROWS.format(rows));
  }
}
