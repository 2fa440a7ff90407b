package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Lines of a log, in the first {@code length} bytes. Only a log's last can end inside a line. */
@SuppressWarnings("ArrayRecordComponent") // Passed along, never compared.
record Chunk(byte[] bytes, int length) {
  private static final int SEARCH_BYTES = 2048;

  /** Just after the last line break, or 0. */
  int wholeLinesEnd() {
    return afterLastNewline(bytes, 0, length);
  }

  /** 0 if that part of the bytes has no line break. */
  static int afterLastNewline(byte[] bytes, int from, int to) {
    for (int i = to - 1; i >= from; i--) {
      if (bytes[i] == '\n') {
        return i + 1;
      }
    }
    return 0;
  }

  /** Just after the line's break, or the chunk's end if it has none. */
  int lineEnd(int start) {
    // Only in a string does the JDK search with vector instructions, which is well worth the copy.
    for (int from = start; from < length; from += SEARCH_BYTES) {
      int found =
          new String(bytes, from, Math.min(SEARCH_BYTES, length - from), ISO_8859_1).indexOf('\n');
      if (found >= 0) {
        return from + found + 1;
      }
    }
    return length;
  }
}
