package skewlab.eventlog;

import java.util.Arrays;
import java.util.stream.IntStream;
import skewlab.run.SqlMetric;

/**
 * A batch of lines, less the parts of a task's end that nothing reads: four fifths of a SQL log.
 * This only saves the parser work. A line that is not laid out as Spark writes it stays whole.
 *
 * <p>Looking for text is safe because every marker holds a quote that follows no backslash and is
 * followed by a letter, which cannot happen inside a JSON string.
 */
final class AbridgedLines {
  private static final String EVENT = "{\"Event\":";
  private static final String TASK_END = EVENT + "\"SparkListenerTaskEnd\"";
  private static final String ACCUMULABLES = "\"Accumulables\":[";
  private static final String ENTRY = "{\"ID\":";
  private static final String UPDATE = ",\"Update\":\"";
  private static final String EXECUTOR_METRICS = "]},\"Task Executor Metrics\":";
  private static final String TASK_METRICS = "},\"Task Metrics\":";
  private static final String PUSH_METRICS = ",\"Push Based Shuffle\":";
  private static final String NAME = ",\"Name\":\"";

  private static final String[] KEPT_NAMES =
      Arrays.stream(SqlMetric.values())
          .map(metric -> metric.sparkName() + "\"" + UPDATE)
          .toArray(String[]::new);

  /** Enough work to be worth handing to a thread, and an ordinary object for the collector. */
  private static final int FULL_BYTES = 400 << 10;

  private static final int FULL_LINES = 20_000;

  private final Braces braces = new Braces();
  private final IntStream.Builder ends = IntStream.builder();
  private String chunk = "";
  private byte[] bytes = new byte[FULL_BYTES + (100 << 10)];
  private int length;
  private int lineCount;
  private boolean endsInsideLine;

  /** Adds a chunk of {@link LineChunks}. */
  void add(String lines) {
    chunk = lines;
    for (int start = 0; start < lines.length(); ) {
      start = addLine(start) + 1;
    }
    endsInsideLine = !lines.endsWith("\n");
    chunk = "";
  }

  /** Returns where the line ends. */
  private int addLine(int start) {
    boolean isTaskEnd = chunk.startsWith(TASK_END, start);
    int end = braces.findInLine(chunk, start, isTaskEnd);
    int before = length;
    if (bytes.length - length < end - start) {
      bytes = Arrays.copyOf(bytes, length + end - start + FULL_BYTES);
    }
    if (!isTaskEnd || !abridge(start, end)) {
      length = before;
      copy(start, end);
    }
    ends.add(length);
    lineCount++;
    return end;
  }

  boolean isFull() {
    return length >= FULL_BYTES || lineCount >= FULL_LINES;
  }

  byte[] bytes() {
    return bytes;
  }

  /** Where each line ends in the bytes, which hold no line breaks. Nothing can be added after. */
  int[] ends() {
    return ends.build().toArray();
  }

  /** Whether the last line had no line break. */
  boolean endsInsideLine() {
    return endsInsideLine;
  }

  private boolean abridge(int start, int end) {
    int brace = 0;
    while (brace < braces.count() && !follows(braces.at(brace), ACCUMULABLES)) {
      brace++;
    }
    if (brace == braces.count()) {
      return false;
    }
    copy(start, braces.at(brace));
    for (; brace < braces.count() && chunk.startsWith(ENTRY, braces.at(brace)); brace++) {
      copyIfKept(braces.at(brace), brace + 1 < braces.count() ? braces.at(brace + 1) : end);
    }
    if (brace < braces.count() && follows(braces.at(brace), EXECUTOR_METRICS)) {
      brace++;
    }
    if (brace == braces.count() || !follows(braces.at(brace), TASK_METRICS)) {
      return false;
    }
    length -= bytes[length - 1] == ',' ? 1 : 0;
    bytes[length++] = ']';
    copyMetrics(brace, end);
    return true;
  }

  /** Of {"ID":7,"Name":"records read","Update":"12",...} copies {"ID":7,"Update":"12"}. */
  private void copyIfKept(int entry, int next) {
    int idEnd = chunk.indexOf(',', entry + ENTRY.length());
    int name = idEnd + NAME.length();
    if (idEnd < 0 || name >= next) {
      return;
    }
    char initial = chunk.charAt(name);
    for (String kept : KEPT_NAMES) {
      if (initial == kept.charAt(0) && chunk.startsWith(kept, name)) {
        int value = name + kept.length();
        int valueEnd = chunk.indexOf('"', value) + 1;
        if (valueEnd > 0 && valueEnd < next) {
          copy(entry, idEnd);
          copy(value - UPDATE.length(), valueEnd);
          bytes[length++] = '}';
          bytes[length++] = ',';
        }
      }
    }
  }

  private void copyMetrics(int first, int end) {
    int from = braces.at(first) - TASK_METRICS.length();
    int push = first + 2 < braces.count() ? braces.at(first + 2) : from;
    int afterPush = follows(push, PUSH_METRICS) ? chunk.indexOf('}', push) + 1 : 0;
    if (afterPush > 0 && afterPush < end) {
      copy(from, push - PUSH_METRICS.length());
      from = afterPush;
    }
    copy(from, end);
  }

  private boolean follows(int position, String marker) {
    return chunk.startsWith(marker, position - marker.length());
  }

  @SuppressWarnings("deprecation") // It takes each char's low byte, which is just what is wanted.
  private void copy(int from, int to) {
    chunk.getBytes(from, to, bytes, length);
    length += to - from;
  }
}
