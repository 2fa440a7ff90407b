package skewlab.eventlog;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The shapes of the task lines that one thread has parsed. Nine tenths of a log are such lines, in
 * a few dozen shapes, and comparing bytes is many times quicker than parsing them.
 */
final class KnownShapes {
  /** Past this, it starts afresh, which bounds its memory and the forks that a line can try. */
  private static final int MOST_BYTES = 4 << 20;

  private static final int LONGEST_LINE = 256 << 10;

  private @Nullable LineShape first;
  private int learnedBytes;
  private int[] gapStarts = new int[0];

  /** Where the latest line stopped matching. */
  private @Nullable LineShape lastShape;

  private int lastPiece;
  private int lineEnd;

  /**
   * The event of the line at {@code start}, or null if its shape is new.
   *
   * @param end just after a line break
   */
  @Nullable TaskEvent read(byte[] bytes, int start, int end) {
    lastPiece = 0;
    lineEnd = start;
    for (LineShape shape = first; shape != null; shape = shape.forks[lastPiece]) {
      lastShape = shape;
      if (matches(shape, bytes, end)) {
        lastPiece = -1;
        return shape.read(bytes, gapStarts);
      }
    }
    return null;
  }

  /** Just after the line break of the line that was read. */
  int lineEnd() {
    return lineEnd;
  }

  /** Goes on from where the shape before it failed: up to there, the two are the same. */
  private boolean matches(LineShape shape, byte[] bytes, int end) {
    byte[][] pieces = shape.pieces;
    boolean[] isTextGap = shape.isTextGap;
    int[] starts = gapStarts;
    int at = lineEnd;
    int index = lastPiece;
    for (; index < pieces.length; index++) {
      byte[] piece = pieces[index];
      int gap = at + piece.length;
      if (gap > end || Arrays.mismatch(bytes, at, gap, piece, 0, piece.length) >= 0) {
        break;
      }
      int next = gap;
      if (index < isTextGap.length) {
        next = isTextGap[index] ? LineShape.textEnd(bytes, gap) : LineShape.digitsEnd(bytes, gap);
        if (next == gap && !isTextGap[index]) {
          break;
        }
        starts[index] = gap;
      }
      at = next;
    }
    lineEnd = at;
    lastPiece = index;
    return index == pieces.length;
  }

  /** Takes the line that {@link #read} has just turned down, and what the parser made of it. */
  void learn(byte[] bytes, int start, int end, TaskEvent event) {
    LineShape shape =
        lastPiece < 0 || end - start > LONGEST_LINE ? null : LineShape.of(bytes, start, end, event);
    if (shape == null) {
      return;
    }
    if (lastShape == null || learnedBytes > MOST_BYTES) {
      first = shape;
      learnedBytes = 0;
    } else if (shape.startsAs(lastShape, lastPiece)) {
      lastShape.forks[lastPiece] = shape;
    }
    learnedBytes += end - start;
    if (gapStarts.length < shape.pieces.length) {
      gapStarts = new int[shape.pieces.length];
    }
  }
}
