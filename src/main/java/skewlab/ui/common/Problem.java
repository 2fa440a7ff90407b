package skewlab.ui.common;

import java.io.PrintWriter;
import java.io.StringWriter;
import skewlab.base.BadInputException;

/**
 * A failure as the user sees it: the cause in a sentence, and details to unfold if there are any.
 */
public record Problem(String message, String details) {
  public static Problem of(Throwable failure) {
    if (failure instanceof BadInputException) {
      return new Problem(String.valueOf(failure.getMessage()), "");
    }
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    String message =
        failure instanceof OutOfMemoryError
            ? "Skewlab ran out of memory. Start it with more, such as java -Xmx8g -jar skewlab.jar."
            : "Something unexpected went wrong: " + failure;
    return new Problem(message, trace.toString());
  }
}
