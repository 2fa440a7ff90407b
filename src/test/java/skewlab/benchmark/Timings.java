package skewlab.benchmark;

import java.util.Arrays;
import java.util.function.IntConsumer;
import skewlab.base.Units;

/** Times work beside its baseline, and prints a row of docs/performance.md. */
final class Timings {
  private Timings() {}

  /** The median of some runs, in milliseconds. The work is told which run it is. */
  static double median(int runs, IntConsumer work) {
    double[] millis = new double[runs];
    for (int run = 0; run < runs; run++) {
      long start = System.nanoTime();
      work.accept(run);
      millis[run] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    return millis[runs / 2];
  }

  static void print(String work, double millis, String baseline, double baselineMillis) {
    System.out.printf(
        "| %s | %s | %s | %s | %s |%n",
        work,
        Units.duration(millis),
        baseline,
        Units.duration(baselineMillis),
        millis <= baselineMillis
            ? Units.times(baselineMillis / millis) + " faster"
            : Units.times(millis / baselineMillis) + " the time");
  }
}
