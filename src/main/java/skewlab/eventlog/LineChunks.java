package skewlab.eventlog;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Units;

/** Cuts a stream into chunks of whole lines. */
final class LineChunks {
  /** Small enough to stay in the processor's cache, and an ordinary object for the collector. */
  private static final int CHUNK_BYTES = 1 << 18;

  /** With room for the start of a line that the chunk before left over. */
  private static final int BUFFER_BYTES = CHUNK_BYTES + CHUNK_BYTES / 2;

  private final InputStream in;
  private final String name;
  private final boolean eager;
  private final Deque<byte[]> spare = new ArrayDeque<>();
  private byte[] buffer = new byte[BUFFER_BYTES];
  private int filled;
  private boolean ended;
  private boolean broken;

  /** An eager one hands over every whole line before it reads again, since that read may wait. */
  LineChunks(InputStream in, String name, boolean eager) {
    this.eager = eager;
    this.in = in;
    this.name = name;
  }

  /** The next chunk, or null at the end. */
  @Nullable Chunk next() {
    int end = 0;
    while (end == 0 && !ended) {
      int searched = filled;
      fill();
      end = Chunk.afterLastNewline(buffer, searched, filled);
    }
    end = ended ? filled : end;
    if (end == 0) {
      return null;
    }
    Chunk chunk = new Chunk(buffer, end);
    filled -= end;
    buffer = spare.isEmpty() ? new byte[BUFFER_BYTES] : spare.pop();
    System.arraycopy(chunk.bytes(), end, buffer, 0, filled);
    return chunk;
  }

  /** Takes back a chunk that has been parsed, to fill its bytes again. */
  void reuse(Chunk chunk) {
    if (chunk.bytes().length == BUFFER_BYTES) {
      spare.push(chunk.bytes());
    }
  }

  /** Whether the stream failed before its end. */
  boolean broken() {
    return broken;
  }

  private void fill() {
    if (filled > Limits.LINE_BYTES) {
      throw new BadInputException(
          name
              + " has a line longer than "
              + Units.bytes(Limits.LINE_BYTES)
              + ", the most that Skewlab reads. Setting spark.sql.maxPlanStringLength keeps plans"
              + " shorter.");
    }
    if (filled > buffer.length - CHUNK_BYTES / 2) {
      buffer = Arrays.copyOf(buffer, Math.min(2 * buffer.length, Limits.LINE_BYTES + CHUNK_BYTES));
    }
    int target = Math.min(buffer.length, filled + CHUNK_BYTES);
    try {
      do {
        int read = in.read(buffer, filled, target - filled);
        ended = read <= 0;
        filled += Math.max(0, read);
      } while (filled < target && !ended && !eager);
    } catch (IOException cutOrDamaged) {
      ended = true;
      broken = true;
    }
  }
}
