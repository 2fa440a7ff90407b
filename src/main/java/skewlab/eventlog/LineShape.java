package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.run.TaskReport;
import skewlab.run.TaskState;

/**
 * A task's line with gaps where its numbers, its executor and its host stood. A line that differs
 * only in the gaps has the same JSON structure, so what the parser found out about the one holds
 * for the other.
 */
final class LineShape {
  /** Any number of this many digits fits in a long. */
  private static final int MOST_DIGITS = 18;

  /**
   * The bytes between the gaps. Piece i lies before gap i, and the last ends with the line break.
   */
  final byte[][] pieces;

  final boolean[] isTextGap;

  /** For each piece, the shape to try next for a line that differs from this one first there. */
  final @Nullable LineShape[] forks;

  private final TaskState state;
  private final TaskValue[] values;
  private final int[] gapOfValue;

  private LineShape(byte[][] pieces, boolean[] isTextGap, TaskEvent event, int[] gapOfValue) {
    this.pieces = pieces;
    this.isTextGap = isTextGap;
    this.forks = new LineShape[pieces.length];
    this.state = event.task().state;
    this.values = event.values().toArray(new TaskValue[0]);
    this.gapOfValue = gapOfValue;
  }

  /** Null for a line with an error's text, or a value that is not written in the plainest way. */
  static @Nullable LineShape of(byte[] bytes, int start, int end, TaskEvent event) {
    if (event.task().error != null || bytes[start] != '{' || bytes[start + 1] != '"') {
      return null;
    }
    List<TaskValue> values = event.values();
    int[] valueStarts = new int[values.size()];
    BitSet textStarts = new BitSet();
    for (int i = 0; i < valueStarts.length; i++) {
      TaskValue value = values.get(i);
      valueStarts[i] = value.start() < 0 ? -1 : gapStart(bytes, value);
      if (value.start() >= 0 && valueStarts[i] < 0) {
        return null;
      }
      if (value.start() >= 0 && value.isText()) {
        textStarts.set(valueStarts[i] - start);
      }
    }

    List<byte[]> pieces = new ArrayList<>();
    int[] gapStarts = new int[(end - start) / 2];
    int pieceStart = start;
    for (int at = start; at < end; at++) {
      boolean isText = textStarts.get(at - start);
      if (isText || isDigit(bytes[at])) {
        gapStarts[pieces.size()] = at;
        pieces.add(Arrays.copyOfRange(bytes, pieceStart, at));
        pieceStart = isText ? textEnd(bytes, at) : digitsEnd(bytes, at);
        at = pieceStart;
      }
    }
    boolean[] isTextGap = new boolean[pieces.size()];
    for (int gap = 0; gap < isTextGap.length; gap++) {
      isTextGap[gap] = textStarts.get(gapStarts[gap] - start);
    }
    int[] gapOfValue = new int[valueStarts.length];
    for (int i = 0; i < gapOfValue.length; i++) {
      gapOfValue[i] = Arrays.binarySearch(gapStarts, 0, pieces.size(), valueStarts[i]);
    }
    pieces.add(Arrays.copyOfRange(bytes, pieceStart, end));
    return new LineShape(pieces.toArray(new byte[0][]), isTextGap, event, gapOfValue);
  }

  /** -1 unless the value is plain text in quotes, or a whole number in or out of quotes. */
  private static int gapStart(byte[] bytes, TaskValue value) {
    boolean quoted = bytes[value.start()] == '"';
    int start = value.start() + (quoted ? 1 : 0);
    if (value.isText()) {
      return quoted && bytes[textEnd(bytes, start)] == '"' ? start : -1;
    }
    start += bytes[start] == '-' ? 1 : 0;
    int end = digitsEnd(bytes, start);
    boolean whole = quoted ? bytes[end] == '"' : ".eE".indexOf(bytes[end]) < 0;
    return end > start && whole ? start : -1;
  }

  /** Whether the two have the same pieces and gaps before the given piece. */
  boolean startsAs(LineShape other, int piece) {
    return piece < pieces.length
        && Arrays.equals(isTextGap, 0, piece, other.isTextGap, 0, piece)
        && Arrays.equals(pieces, 0, piece, other.pieces, 0, piece, Arrays::compare);
  }

  /** The event of a line with this shape. Null leaves the line to the parser. */
  @Nullable TaskEvent read(byte[] bytes, int[] gapStarts) {
    TaskReport task = new TaskReport();
    task.state = state;
    for (int i = 0; i < values.length; i++) {
      TaskValue value = values[i];
      if (gapOfValue[i] < 0) {
        value.applyTo(task);
        continue;
      }
      int start = gapStarts[gapOfValue[i]];
      if (value.isText()) {
        value.applyTo(task, new String(bytes, start, textEnd(bytes, start) - start, ISO_8859_1));
        continue;
      }
      long number = 0;
      int at = start;
      while (isDigit(bytes[at])) {
        number = number * 10 + bytes[at++] - '0';
      }
      if (at - start > MOST_DIGITS) {
        return null;
      }
      value.applyTo(task, bytes[start - 1] == '-' ? -number : number);
    }
    return TaskEvent.of(task, List.of());
  }

  static int digitsEnd(byte[] bytes, int start) {
    int at = start;
    while (isDigit(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Stops at a quote, and at whatever would need decoding. */
  static int textEnd(byte[] bytes, int start) {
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
