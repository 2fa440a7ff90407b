package skewlab.eventlog;

import org.jspecify.annotations.Nullable;

/**
 * The shapes of the task lines that one thread has parsed. Nine tenths of a log are such lines, in
 * far fewer shapes, and comparing bytes is many times quicker than parsing them.
 */
final class KnownShapes {
  /** Past this, it starts afresh, which bounds its memory and the shapes that a line can try. */
  private static final int MOST_BYTES = 4 << 20;

  private static final int LONGEST_LINE = 256 << 10;

  /** A shape, and those to try next by how far a line got in this one. */
  private static final class Node {
    final LineShape shape;
    final @Nullable Node[] next;

    Node(LineShape shape) {
      this.shape = shape;
      next = new Node[shape.gapCount() + 1];
    }
  }

  private @Nullable Node first;
  private @Nullable Node lastTried;
  private int lineEnd = -1;
  private int learnedBytes;

  /**
   * The event of the line at {@code start}, or null if it is for the parser.
   *
   * @param limit just after a line break
   */
  @Nullable TaskEvent read(byte[] bytes, int start, int limit) {
    for (Node node = first; node != null; node = node.next[node.shape.gapsPassed()]) {
      lastTried = node;
      lineEnd = node.shape.match(bytes, start, limit);
      if (lineEnd >= 0) {
        return node.shape.read(bytes, start, lineEnd);
      }
    }
    return null;
  }

  /** Just after the line break of the line that was read. */
  int lineEnd() {
    return lineEnd;
  }

  /** Takes the line that {@link #read} has just turned down, and what the parser made of it. */
  void learn(byte[] bytes, int start, int end, TaskEvent event) {
    LineShape shape =
        lineEnd >= 0 || end - start > LONGEST_LINE ? null : LineShape.of(bytes, start, end, event);
    if (shape == null) {
      return;
    }
    if (lastTried == null || learnedBytes > MOST_BYTES) {
      first = new Node(shape);
      learnedBytes = 0;
    } else {
      lastTried.next[lastTried.shape.gapsPassed()] = new Node(shape);
    }
    learnedBytes += end - start;
  }
}
