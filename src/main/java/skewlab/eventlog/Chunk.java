package skewlab.eventlog;

/** Lines of a log, in the first {@code length} bytes. Only a log's last can end inside a line. */
@SuppressWarnings("ArrayRecordComponent") // Passed along, never compared.
record Chunk(byte[] bytes, int length) {
  /** Just after the last line break, or 0. */
  int wholeLinesEnd() {
    int end = length;
    while (end > 0 && bytes[end - 1] != '\n') {
      end--;
    }
    return end;
  }

  /** Just after the line's break, or the chunk's end if it has none. */
  int lineEnd(int start) {
    for (int at = start; at < length; at++) {
      if (bytes[at] == '\n') {
        return at + 1;
      }
    }
    return length;
  }
}
