package skewlab.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A number for each task. Zeros at the end take no room, and small numbers half of it. */
final class Column {
  private static final int[] EMPTY = {};

  private int[] narrow = EMPTY;
  private long @Nullable [] wide;

  long get(int row) {
    if (wide != null) {
      return row < wide.length ? wide[row] : 0;
    }
    return row < narrow.length ? narrow[row] : 0;
  }

  /** Each row is set once, in order. */
  void set(int row, long value) {
    if (value == 0) {
      return;
    }
    if (wide == null && value != (int) value) {
      wide = new long[narrow.length];
      for (int i = 0; i < narrow.length; i++) {
        wide[i] = narrow[i];
      }
      narrow = EMPTY;
    }
    int grown = row + row / 2 + 2;
    if (wide != null) {
      wide = row < wide.length ? wide : Arrays.copyOf(wide, grown);
      wide[row] = value;
    } else {
      narrow = row < narrow.length ? narrow : Arrays.copyOf(narrow, grown);
      narrow[row] = (int) value;
    }
  }

  Column copy() {
    Column copy = new Column();
    copy.narrow = narrow.clone();
    copy.wide = wide == null ? null : wide.clone();
    return copy;
  }
}
