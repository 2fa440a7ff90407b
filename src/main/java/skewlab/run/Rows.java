package skewlab.run;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;

/**
 * Loops over sets of task rows. Streams would cost more than the work, in a run of small stages.
 */
public final class Rows {
  private Rows() {}

  public static int[] where(int count, IntPredicate wanted) {
    int[] kept = new int[count];
    int size = 0;
    for (int row = 0; row < count; row++) {
      if (wanted.test(row)) {
        kept[size++] = row;
      }
    }
    return Arrays.copyOf(kept, size);
  }

  public static int[] where(int[] rows, IntPredicate wanted) {
    int[] kept = where(rows.length, i -> wanted.test(rows[i]));
    for (int i = 0; i < kept.length; i++) {
      kept[i] = rows[kept[i]];
    }
    return kept;
  }

  public static long[] values(int[] rows, IntToLongFunction value) {
    long[] values = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      values[i] = value.applyAsLong(rows[i]);
    }
    return values;
  }

  public static long sum(int[] rows, IntToLongFunction value) {
    long sum = 0;
    for (int row : rows) {
      sum += value.applyAsLong(row);
    }
    return sum;
  }

  /** The first row with the largest value. There must be a row. */
  public static int largest(int[] rows, IntToLongFunction value) {
    int best = rows[0];
    for (int row : rows) {
      if (value.applyAsLong(row) > value.applyAsLong(best)) {
        best = row;
      }
    }
    return best;
  }

  /** The rows by rising value. Equal values keep their order. */
  public static int[] sorted(int[] rows, IntToLongFunction value) {
    long[] keys = values(rows, value);
    narrow(keys);
    // A key and its position share one long, so that a primitive sort does the work.
    for (int i = 0; i < keys.length; i++) {
      keys[i] = (keys[i] << 32) | i;
    }
    Arrays.sort(keys);
    int[] sorted = new int[rows.length];
    for (int i = 0; i < keys.length; i++) {
      sorted[i] = rows[(int) keys[i]];
    }
    return sorted;
  }

  /**
   * Makes keys fit in an int and keeps their order: by distance from the least, or else by rank.
   */
  private static void narrow(long[] keys) {
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (long key : keys) {
      least = Math.min(least, key);
      most = Math.max(most, key);
    }
    // Unsigned, because the distance between two longs can overflow one.
    if (Long.compareUnsigned(most - least, Integer.MAX_VALUE) <= 0) {
      for (int i = 0; i < keys.length; i++) {
        keys[i] -= least;
      }
    } else {
      long[] ranks = keys.clone();
      Arrays.sort(ranks);
      Arrays.setAll(keys, i -> Arrays.binarySearch(ranks, keys[i]));
    }
  }
}
