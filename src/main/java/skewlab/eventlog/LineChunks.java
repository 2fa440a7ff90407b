package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Units;

/**
 * Cuts a stream into chunks of whole lines. A chunk is a Latin-1 string, one char for each byte, so
 * that the JDK's vectorised searches work on it; it is decoded as UTF-8 when it is parsed.
 */
final class LineChunks {
  /** Small enough to stay in the processor's cache, and an ordinary object for the collector. */
  private static final int CHUNK_BYTES = 1 << 18;

  private final InputStream in;
  private final String name;
  private final boolean eager;
  private byte[] buffer = new byte[CHUNK_BYTES];
  private int filled;
  private boolean ended;
  private boolean broken;

  /** An eager one hands over every whole line before it reads again, since that read may wait. */
  LineChunks(InputStream in, String name, boolean eager) {
    this.eager = eager;
    this.in = in;
    this.name = name;
  }

  /** The next chunk, or null at the end. Only the last can end inside a line. */
  @Nullable String next() {
    int end = 0;
    while (end == 0 && !ended) {
      int searched = filled;
      fill();
      end = afterLastNewline(searched);
    }
    end = ended ? filled : end;
    if (end == 0) {
      return null;
    }
    String chunk = new String(buffer, 0, end, ISO_8859_1);
    filled -= end;
    System.arraycopy(buffer, end, buffer, 0, filled);
    return chunk;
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

  private int afterLastNewline(int from) {
    for (int i = filled - 1; i >= from; i--) {
      if (buffer[i] == '\n') {
        return i + 1;
      }
    }
    return 0;
  }
}
