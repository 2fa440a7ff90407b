package skewlab.ui.common;

import skewlab.base.BadInputException;
import skewlab.base.ErrorLog;
import skewlab.base.Secrets;

/**
 * A failure as the user sees it: the cause in a sentence, and details to unfold if there are any.
 */
public record Problem(String message, String details) {
  public static Problem of(Throwable failure) {
    if (failure instanceof BadInputException) {
      return new Problem(String.valueOf(failure.getMessage()), "");
    }

    String message =
        failure instanceof OutOfMemoryError
            ? "Skewlab ran out of memory. Start it with more, such as by setting the environment"
                + " variable JAVA_TOOL_OPTIONS to -Xmx8g."
            : "Something unexpected went wrong: " + Secrets.mask(failure.toString());
    return new Problem(message, ErrorLog.record(failure));
  }
}
