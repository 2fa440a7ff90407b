package skewlab.live;

import skewlab.base.BadInputException;

/** A failure to reach the server, which may pass. A refusal would not, and is not tried again. */
final class NoAnswerException extends BadInputException {
  private static final long serialVersionUID = 1L;

  NoAnswerException(String message) {
    super(message);
  }
}
