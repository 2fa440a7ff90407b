package skewlab.chart;

import skewlab.base.Units;

/** What an axis measures, which decides its labels and which steps count as round. */
public enum Quantity {
  COUNT,
  BYTES,
  MILLIS,
  /** A position, such as a partition's number. */
  INDEX;

  private static final long[] CLOCK_STEP_SECONDS = {10, 15, 30, 60, 120, 300, 600, 900, 1800};
  private static final long HOUR_MILLIS = 3_600_000;

  public String format(double value) {
    return switch (this) {
      case COUNT -> Units.compact(value);
      case BYTES -> Units.bytes(value);
      case MILLIS -> Units.duration(value);
      case INDEX -> Units.whole(Math.round(value));
    };
  }

  /** The smallest round step that is at least this large. */
  double roundStep(double atLeast) {
    if (this == MILLIS && atLeast > 5000) {
      for (long seconds : CLOCK_STEP_SECONDS) {
        if (seconds * 1000 >= atLeast) {
          return seconds * 1000.0;
        }
      }
      return HOUR_MILLIS * decimalStep(atLeast / HOUR_MILLIS);
    }
    if (this == BYTES) {
      double unit = 1;
      while (atLeast > 500 * unit) {
        unit *= 1024;
      }
      return unit * decimalStep(atLeast / unit);
    }
    return decimalStep(atLeast);
  }

  /** The tick after this one on a log axis: ten times as much, restarting at each larger unit. */
  double nextLogTick(double tick) {
    if (this == MILLIS && (tick == 10_000 || tick == 600_000)) {
      return tick * 6;
    }
    int binaryUnit = Math.getExponent(tick) / 10;
    boolean lastInUnit = this == BYTES && tick / Math.pow(1024, binaryUnit) == 100;
    return lastInUnit ? tick / 100 * 1024 : tick * 10;
  }

  private static double decimalStep(double atLeast) {
    double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, atLeast))));
    return power
        * (atLeast <= power ? 1 : atLeast <= 2 * power ? 2 : atLeast <= 5 * power ? 5 : 10);
  }
}
