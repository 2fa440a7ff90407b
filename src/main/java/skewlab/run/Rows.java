package skewlab.run;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;

/**
 * Loops over sets of task rows. Streams would cost more than the work, in a run of small stages.
 */
public final class Rows {
  private static final int MOST_DIGIT_BITS = 11;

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

  /**
   * The rows by rising value. Equal values keep their order. A radix sort, since the JDK cannot
   * sort ints by a key without boxing them, and sizes and times have few digits.
   */
  public static int[] sorted(int[] rows, IntToLongFunction value) {
    long[] keys = values(rows, value);
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (long key : keys) {
      least = key < least ? key : least;
      most = key > most ? key : most;
    }
    // The distance from the least is unsigned, so it holds even where it overflows.
    int keyBits = rows.length < 2 ? 0 : Long.SIZE - Long.numberOfLeadingZeros(most - least);
    int digitBits =
        Math.min(MOST_DIGIT_BITS, Integer.SIZE + 2 - Integer.numberOfLeadingZeros(rows.length));
    int mask = (1 << digitBits) - 1;
    int[] order = rows.clone();
    for (int shift = 0; shift < keyBits; shift += digitBits) {
      int[] next = new int[mask + 2];
      for (long key : keys) {
        next[((int) ((key - least) >>> shift) & mask) + 1]++;
      }
      for (int digit = 1; digit <= mask; digit++) {
        next[digit] += next[digit - 1];
      }
      long[] movedKeys = new long[keys.length];
      int[] movedRows = new int[keys.length];
      for (int i = 0; i < keys.length; i++) {
        int place = next[(int) ((keys[i] - least) >>> shift) & mask]++;
        movedKeys[place] = keys[i];
        movedRows[place] = order[i];
      }
      keys = movedKeys;
      order = movedRows;
    }
    return order;
  }
}
