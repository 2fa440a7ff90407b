package skewlab.eventlog;

import java.util.Arrays;
import skewlab.run.SqlMetric;

/**
 * A line's bytes, less the parts of a task's end that nothing reads: three quarters of a SQL log.
 * This only saves the parser work. A line that is not laid out as Spark writes it stays whole.
 *
 * <p>Searching for text is safe because every marker holds a quote that follows no backslash and is
 * followed by a letter, which cannot happen inside a JSON string.
 */
final class AbridgedLine {
  private static final String TASK_END = "{\"Event\":\"SparkListenerTaskEnd\"";
  private static final String ACCUMULABLES = "\"Accumulables\":[";
  private static final String AFTER_ACCUMULABLES = "]},\"Task ";
  private static final String EXECUTOR_METRICS = "]},\"Task Executor Metrics\":{";
  private static final String ENTRY = "{\"ID\":";

  /** Only SQL metrics and users' accumulators have their update in quotes. */
  private static final String QUOTED_UPDATE = "\",\"Update\":\"";

  private static final String[] KEPT_NAMES =
      Arrays.stream(SqlMetric.values())
          .map(metric -> ",\"Name\":\"" + metric.sparkName())
          .toArray(String[]::new);

  private final String chunk;
  private final Search accumulables = new Search(ACCUMULABLES);
  private final Search quotedUpdates = new Search(QUOTED_UPDATE);
  private final Search taskMetrics = new Search("},\"Task Metrics\":{");
  private byte[] bytes = new byte[1 << 14];
  private int length;

  AbridgedLine(String chunk) {
    this.chunk = chunk;
  }

  /** Lines must be loaded in order. */
  AbridgedLine load(int start, int end) {
    if (bytes.length < end - start) {
      bytes = new byte[end - start];
    }
    length = 0;
    if (!chunk.startsWith(TASK_END, start) || !abridge(start, end)) {
      length = 0;
      copy(start, end);
    }
    return this;
  }

  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }

  private boolean abridge(int start, int end) {
    int open = accumulables.from(start) + ACCUMULABLES.length();
    int close = open < end ? chunk.indexOf(']', open) : -1;
    while (close >= 0 && close < end && !chunk.startsWith(AFTER_ACCUMULABLES, close)) {
      close = chunk.indexOf(']', close + 1);
    }
    if (close < 0 || close >= end) {
      return false;
    }
    copy(start, open);
    if (!copyKeptEntries(open, close)) {
      return false;
    }
    int metrics = chunk.startsWith(EXECUTOR_METRICS, close) ? taskMetrics.from(close) : end;
    if (metrics < end) {
      copy(close, close + "]}".length());
      copy(metrics + 1, end);
    } else {
      copy(close, end);
    }
    return true;
  }

  /** Copies {"ID":7,"Name":"records read","Update":"12" of each kept metric, and closes it. */
  private boolean copyKeptEntries(int open, int close) {
    if (open < close && !chunk.startsWith(ENTRY, open)) {
      return false;
    }
    int copied = open;
    for (int at = quotedUpdates.from(open); at < close; at = quotedUpdates.from(at + 1)) {
      if (followsKeptName(at)) {
        int entry = chunk.lastIndexOf('{', at);
        int valueEnd = chunk.indexOf('"', at + QUOTED_UPDATE.length()) + 1;
        if (entry < copied
            || valueEnd <= 0
            || valueEnd >= close
            || !chunk.startsWith(ENTRY, entry)) {
          return false;
        }
        if (copied > open) {
          bytes[length++] = ',';
        }
        copy(entry, valueEnd);
        bytes[length++] = '}';
        copied = valueEnd + "},".length();
      }
    }
    return true;
  }

  private boolean followsKeptName(int at) {
    for (String name : KEPT_NAMES) {
      if (chunk.startsWith(name, at - name.length())) {
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("deprecation") // It takes each char's low byte, which is just what is wanted.
  private void copy(int from, int to) {
    chunk.getBytes(from, to, bytes, length);
    length += to - from;
  }

  /** Remembers its last hit, so that a marker that is absent is not sought anew for each line. */
  private final class Search {
    private final String marker;
    private int next = -1;

    Search(String marker) {
      this.marker = marker;
    }

    /** The marker's next position, or the chunk's end. */
    int from(int position) {
      if (next < position) {
        int found = chunk.indexOf(marker, position);
        next = found < 0 ? chunk.length() : found;
      }
      return next;
    }
  }
}
