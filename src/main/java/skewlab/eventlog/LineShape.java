package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/**
 * A task's line with gaps where its numbers, its executor and its host stand. A line that differs
 * only in the gaps has the same JSON structure, so what the parser found out about the one holds
 * for the other.
 */
final class LineShape {
  /** Any number of this many digits fits in a long. */
  private static final int MOST_DIGITS = 18;

  /** A recent line has more numbers in common with the next, and so compares more quickly. */
  private static final int LINES_PER_MODEL = 64;

  private final TaskState state;
  private final TaskValue[] values;
  private final int[] gapOfValue;
  private final boolean[] isTextGap;
  private final int[] modelStarts;
  private final int[] modelEnds;

  /** Where the gaps start in the line that was last compared. */
  private final int[] starts;

  private byte[] model;
  private int matches;
  private int gapsPassed;

  private LineShape(byte[] line, TaskEvent event, int[] valueStarts) {
    state = event.task().state;
    values = event.values().toArray(new TaskValue[0]);
    BitSet textStarts = new BitSet();
    for (int i = 0; i < values.length; i++) {
      if (values[i].isText() && valueStarts[i] >= 0) {
        textStarts.set(valueStarts[i]);
      }
    }
    int[] found = new int[line.length / 2];
    int gaps = 0;
    for (int at = 0; at < line.length; at++) {
      if (textStarts.get(at) || isDigit(line[at])) {
        found[gaps++] = at;
        at = textStarts.get(at) ? textEnd(line, at) : digitsEnd(line, at);
      }
    }
    starts = Arrays.copyOf(found, gaps);
    isTextGap = new boolean[gaps];
    for (int gap = 0; gap < gaps; gap++) {
      isTextGap[gap] = textStarts.get(starts[gap]);
    }
    gapOfValue = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      gapOfValue[i] = Arrays.binarySearch(starts, valueStarts[i]);
    }
    modelStarts = new int[gaps];
    modelEnds = new int[gaps];
    model = line;
    placeGaps(0);
  }

  /** Null for a line with an error's text, or a value that is not written in the plainest way. */
  static @Nullable LineShape of(byte[] bytes, int start, int end, TaskEvent event) {
    if (event.task().error != null || bytes[start] != '{' || bytes[start + 1] != '"') {
      return null;
    }
    byte[] line = Arrays.copyOfRange(bytes, start, end);
    int[] valueStarts = new int[event.values().size()];
    for (int i = 0; i < valueStarts.length; i++) {
      TaskValue value = event.values().get(i);
      valueStarts[i] = value.start() < 0 ? -1 : gapStart(line, value);
      if (value.start() >= 0 && valueStarts[i] < 0) {
        return null;
      }
    }
    return new LineShape(line, event, valueStarts);
  }

  /** -1 unless the value is plain text in quotes, or a whole number in or out of quotes. */
  private static int gapStart(byte[] line, TaskValue value) {
    boolean quoted = line[value.start()] == '"';
    int start = value.start() + (quoted ? 1 : 0);
    if (value.isText()) {
      return quoted && line[textEnd(line, start)] == '"' ? start : -1;
    }
    start += line[start] == '-' ? 1 : 0;
    int end = digitsEnd(line, start);
    boolean whole = quoted ? line[end] == '"' : ".eE".indexOf(line[end]) < 0;
    return end > start && whole ? start : -1;
  }

  /**
   * Where the line at {@code start} ends, or -1 if it has another shape.
   *
   * @param limit just after a line break
   */
  int match(byte[] bytes, int start, int limit) {
    int shift = start;
    int from = 0;
    int gap = 0;
    while (true) {
      int to = Math.min(model.length, limit - shift);
      int same = Arrays.mismatch(model, from, to, bytes, from + shift, to + shift);
      int stop = same < 0 ? to : from + same;
      for (; gap < starts.length && modelEnds[gap] < stop; gap++) {
        starts[gap] = modelStarts[gap] + shift;
      }
      if (same < 0) {
        return to + shift;
      }
      gapsPassed = gap;
      if (gap == starts.length || modelStarts[gap] > stop) {
        return -1;
      }
      starts[gap] = modelStarts[gap] + shift;
      int end = gapEnd(gap, bytes, starts[gap]);
      if (end == starts[gap] && !isTextGap[gap]) {
        return -1;
      }
      from = modelEnds[gap++];
      shift = end - from;
    }
  }

  /** How far the last line got that did not match. */
  int gapsPassed() {
    return gapsPassed;
  }

  int gapCount() {
    return starts.length;
  }

  /** The event of the line that has just matched. Null leaves it to the parser. */
  @Nullable TaskEvent read(byte[] bytes, int start, int end) {
    TaskReport task = new TaskReport();
    task.state = state;
    for (int i = 0; i < values.length; i++) {
      if (gapOfValue[i] < 0) {
        values[i].applyTo(task);
      } else if (!readGap(values[i], bytes, starts[gapOfValue[i]], task)) {
        return null;
      }
    }
    if (++matches % LINES_PER_MODEL == 0) {
      model = Arrays.copyOfRange(bytes, start, end);
      placeGaps(start);
    }
    return TaskEvent.of(task, List.of());
  }

  private static boolean readGap(TaskValue value, byte[] bytes, int start, TaskReport task) {
    if (value.isText()) {
      value.applyTo(task, new String(bytes, start, textEnd(bytes, start) - start, ISO_8859_1));
      return true;
    }
    long number = 0;
    int at = start;
    while (isDigit(bytes[at])) {
      number = number * 10 + bytes[at++] - '0';
    }
    value.applyTo(task, bytes[start - 1] == '-' ? -number : number);
    return at - start <= MOST_DIGITS;
  }

  private void placeGaps(int lineStart) {
    for (int gap = 0; gap < starts.length; gap++) {
      modelStarts[gap] = starts[gap] - lineStart;
      modelEnds[gap] = gapEnd(gap, model, modelStarts[gap]);
    }
  }

  private int gapEnd(int gap, byte[] bytes, int start) {
    return isTextGap[gap] ? textEnd(bytes, start) : digitsEnd(bytes, start);
  }

  private static int digitsEnd(byte[] bytes, int start) {
    int at = start;
    while (isDigit(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Stops at a quote, and at whatever would need decoding. */
  private static int textEnd(byte[] bytes, int start) {
    int at = start;
    while (bytes[at] >= ' ' && bytes[at] != '"' && bytes[at] != '\\') {
      at++;
    }
    return at;
  }

  private static boolean isDigit(byte b) {
    return (char) (b - '0') < 10;
  }
}
