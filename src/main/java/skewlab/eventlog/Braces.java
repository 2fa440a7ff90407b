package skewlab.eventlog;

import java.util.Arrays;

/**
 * Where a line ends and where its objects open. This is the only code that looks at every byte. It
 * stands alone because the JDK's search is vectorised only under the optimising compiler, which
 * gets to a small, simple method long before it has finished with a parser.
 */
final class Braces {
  private int[] positions = new int[1 << 9];
  private int count;

  /** Returns the line's end. */
  int findInLine(String chunk, int start, boolean wanted) {
    int end = chunk.indexOf('\n', start);
    end = end < 0 ? chunk.length() : end;
    count = 0;
    for (int at = start; wanted && at >= 0 && at < end; at = chunk.indexOf('{', at + 1)) {
      if (count == positions.length) {
        positions = Arrays.copyOf(positions, 2 * count);
      }
      positions[count++] = at;
    }
    return end;
  }

  int count() {
    return count;
  }

  int at(int index) {
    return positions[index];
  }
}
