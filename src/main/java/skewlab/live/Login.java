package skewlab.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpRequest;
import java.util.Base64;
import skewlab.base.BadInputException;
import skewlab.base.Secrets;

/** A token, or a user's password. It lives in memory only, and never prints. */
public final class Login {
  public static final Login NONE = new Login("");

  private final String header;

  private Login(String header) {
    this.header = header;
  }

  /** With a user, the secret is that user's password. Without, it is a bearer token. */
  public static Login of(String user, String secret) {
    if (!user.isBlank()) {
      return new Login(
          "Basic "
              + Base64.getEncoder().encodeToString((user.strip() + ":" + secret).getBytes(UTF_8)));
    }
    String token = secret.strip().replaceFirst("^Bearer ", "");
    // The HTTP client would quote such a token in its own complaint.
    if (!token.matches("\\p{Graph}*")) {
      throw new BadInputException(
          "A token has no spaces, line breaks or accented letters. If this is a password, give the"
              + " user name too.");
    }
    return token.isEmpty() ? NONE : new Login("Bearer " + token);
  }

  public boolean isGiven() {
    return !header.isEmpty();
  }

  void sign(HttpRequest.Builder request) {
    if (isGiven()) {
      request.header("Authorization", header);
    }
  }

  /** For text from a server, which may echo what it was sent. */
  String maskedIn(String text) {
    return isGiven() ? text.replace(header.substring(header.indexOf(' ') + 1), Secrets.MASK) : text;
  }
}
