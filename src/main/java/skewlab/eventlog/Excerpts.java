package skewlab.eventlog;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** What is kept of the long texts that Spark reports, in a log or through its UI. */
public final class Excerpts {
  private static final int LONGEST_DESCRIPTION = 300;
  private static final int LONGEST_FAILURE = 800;
  private static final int MOST_ERROR_LINES = 500;
  private static final String TRACEBACK = "Traceback (most recent call last):";
  private static final int LONGEST_TASK_ERROR = 600;
  private static final int LONGEST_PLAN_TEXT = 4000;

  private Excerpts() {}

  public static String stageFailure(String reason) {
    return gist(reason, LONGEST_FAILURE);
  }

  public static String taskError(String error) {
    return gist(error, LONGEST_TASK_ERROR);
  }

  public static String planText(String text) {
    return shortened(text, LONGEST_PLAN_TEXT).strip();
  }

  /** On one line: a description is often the whole text of a query. */
  public static String description(JsonNode text) {
    String start = shortened(text.asText("").strip(), LONGEST_DESCRIPTION);
    return start.indexOf('\n') < 0 ? start : start.replaceAll("\\s+", " ");
  }

  /** An error's first line. Python's tracebacks end with their cause, so theirs is that. */
  private static String gist(String error, int longest) {
    List<String> lines = error.strip().lines().limit(MOST_ERROR_LINES).toList();
    String first = lines.isEmpty() ? "" : lines.get(0);
    if (first.endsWith(TRACEBACK)) {
      String cause =
          lines.stream()
              .skip(1)
              .filter(line -> line.matches("\\S.*"))
              .findFirst()
              .orElse(TRACEBACK);
      first = first.replace(TRACEBACK, cause);
    }
    return shortened(first, longest);
  }

  private static String shortened(String text, int longest) {
    return text.length() <= longest ? text : text.substring(0, longest) + "...";
  }
}
