package skewlab.benchmark;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import skewlab.base.Units;

/** Times work beside its baseline, and writes the rows of docs/performance.md. */
final class Timings {
  private static final Path RESULTS = Path.of("target/benchmark.md");

  /** It is told which run it is. */
  interface Work {
    void run(int run) throws Exception;
  }

  /** Work that times itself, in milliseconds. */
  interface Measurement {
    double take(int run) throws Exception;
  }

  private Timings() {}

  /** The median of some runs, in milliseconds. */
  static double median(int runs, Work work) throws Exception {
    return medianOf(
        runs,
        run -> {
          long start = System.nanoTime();
          work.run(run);
          return millisSince(start);
        });
  }

  static double medianOf(int runs, Measurement measurement) throws Exception {
    double[] millis = new double[runs];
    for (int run = 0; run < runs; run++) {
      millis[run] = measurement.take(run);
    }
    Arrays.sort(millis);
    return millis[runs / 2];
  }

  static double millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }

  static void print(String work, double millis, String baseline, double baselineMillis)
      throws IOException {
    printRow(
        work,
        time(millis),
        baseline,
        time(baselineMillis),
        millis <= baselineMillis
            ? times(baselineMillis / millis) + " faster"
            : times(millis / baselineMillis) + " the time");
  }

  static void printRow(String... cells) throws IOException {
    String row = "| " + String.join(" | ", cells) + " |\n";
    System.out.print(row);
    Files.writeString(RESULTS, row, CREATE, APPEND);
  }

  private static String time(double millis) {
    return millis < 1000
        ? Units.duration(millis)
        : String.format(Locale.ROOT, "%.2f s", millis / 1000);
  }

  private static String times(double ratio) {
    return String.format(Locale.ROOT, ratio < 100 ? "%.1f×" : "%,.0f×", ratio);
  }
}
