package skewlab.base;

import org.jspecify.annotations.Nullable;

/**
 * A failure that the user can act on. Its message names the cause in a full sentence and is shown
 * as it is, with no stack trace.
 */
public class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
