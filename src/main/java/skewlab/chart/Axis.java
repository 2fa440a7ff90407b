package skewlab.chart;

import java.util.ArrayList;
import java.util.List;

/** A range of values with its labelled ticks. The title, if any, stands at an x axis's far end. */
record Axis(double min, double max, boolean log, List<Tick> ticks, String title) {
  record Tick(double value, String label) {}

  /** From 0 to a round value at or above {@code top}, in at most that many steps. */
  static Axis roundedUp(Quantity quantity, double top, int steps) {
    double step = quantity.roundStep(top / Math.max(1, steps));
    return upTo(quantity, step * Math.max(1, Math.ceil(top / step)), steps);
  }

  /** From 0 to exactly {@code top}. */
  static Axis upTo(Quantity quantity, double top, int steps) {
    double step = quantity.roundStep(top / Math.max(1, steps));
    List<Tick> ticks = new ArrayList<>(List.of(new Tick(0, "0")));
    for (int i = 1; i * step <= top; i++) {
      ticks.add(new Tick(i * step, quantity.format(i * step)));
    }
    return new Axis(0, Math.max(1, top), false, ticks, "");
  }

  /** A log axis that takes in both values, starting at 1 or more. */
  static Axis log(Quantity quantity, double smallest, double largest) {
    double tick = 1;
    while (quantity.nextLogTick(tick) <= smallest) {
      tick = quantity.nextLogTick(tick);
    }
    double min = tick;
    List<Tick> ticks = new ArrayList<>(List.of(new Tick(tick, quantity.format(tick))));
    do {
      tick = quantity.nextLogTick(tick);
      ticks.add(new Tick(tick, quantity.format(tick) + (tick > largest ? " (log)" : "")));
    } while (tick <= largest);
    return new Axis(min, tick, true, ticks, "");
  }

  /** Where a value lies, from 0 at the axis's start to 1 at its end. */
  double fraction(double value) {
    // Not Math.min and max, whose care for NaN and -0.0 shows when 100,000 tasks are placed.
    double clamped = value < min ? min : value > max ? max : value;
    return log ? Math.log(clamped / min) / Math.log(max / min) : (clamped - min) / (max - min);
  }
}
