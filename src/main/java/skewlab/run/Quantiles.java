package skewlab.run;

import java.util.function.IntToLongFunction;

/** One row of the Spark UI's summary metrics. All are 0 where there are no values. */
public record Quantiles(long min, long lowerQuartile, long median, long upperQuartile, long max) {

  /** The UI takes the element at floor(q × n) and never interpolates: 1, 2, 3, 4 has median 3. */
  public static Quantiles of(int[] rows, IntToLongFunction value) {
    return ofLeast(rows.length, rows, value);
  }

  /** Those of the n smallest values. */
  public static Quantiles ofLeast(int n, int[] rows, IntToLongFunction value) {
    if (n == 0) {
      return new Quantiles(0, 0, 0, 0, 0);
    }
    int[] sorted = Rows.sorted(rows, value);
    return new Quantiles(
        value.applyAsLong(sorted[0]),
        value.applyAsLong(sorted[n / 4]),
        value.applyAsLong(sorted[n / 2]),
        value.applyAsLong(sorted[(int) (3L * n / 4)]),
        value.applyAsLong(sorted[n - 1]));
  }

  /** Over successful tasks, where a partition that succeeded twice counts twice, as in the UI. */
  public static Quantiles of(Tasks tasks, TaskField field) {
    return of(tasks.rows(tasks::isMeasured), row -> tasks.get(field, row));
  }
}
