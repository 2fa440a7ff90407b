package skewlab.live;

import static java.util.Objects.requireNonNullElse;

import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;

/** Says why an address did not answer as Spark does. */
record Refusals(UiAddress address, Login login) {
  private static final Pattern LOGIN_PATH =
      Pattern.compile("(?i)log[-_]?[io]n|sign[-_]?in|auth|sso|saml");
  private static final Pattern LOGIN_PAGE =
      Pattern.compile(
          "(?i)type=[\"']?password|<title>[^<]{0,80}(log ?[io]n|sign[ -]?in)|SAMLRequest");
  private static final String PASTE =
      " Skewlab cannot use your browser's session: give a token, or paste the stage page's table"
          + " instead.";
  private static final String PORTS =
      " An application's UI is usually on port 4040, and a History Server on 18080.";

  BadInputException failure(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null && !(cause instanceof SSLException)) {
      cause = cause.getCause();
    }
    if (cause instanceof UnresolvedAddressException) {
      return new NoAnswerException(
          "No host is named " + address.root().getHost() + ". Check the spelling, and your VPN.");
    }
    if (failure instanceof HttpTimeoutException) {
      return silence();
    }
    if (failure instanceof ConnectException) {
      return new NoAnswerException(
          "Nothing is listening at "
              + address.site()
              + ". The application may have ended, or be on another port: Spark takes 4040, then"
              + " 4041 and so on.");
    }
    if (cause instanceof SSLException) {
      return new BadInputException(
          String.valueOf(cause.getMessage())
                  .matches("(?is).*(PKIX|certificate|subject alternative|No name matching).*")
              ? "Java does not trust the certificate of "
                  + address.site()
                  + ". Start Skewlab with -Djavax.net.ssl.trustStore set to a store that has it."
              : address.site() + " does not speak HTTPS. Try http:// instead.");
    }
    return new NoAnswerException(
        address.site()
            + " took the connection, but gave no whole HTTP answer. The port may be another"
            + " service's, or need https://."
            + PORTS);
  }

  BadInputException silence() {
    return new NoAnswerException(
        address.site()
            + " did not answer in time. A firewall may be in the way, or the driver may be too"
            + " busy.");
  }

  BadInputException status(int status) {
    if (status == 401 || status == 403) {
      return new BadInputException(
          login.isGiven()
              ? address
                  + " refused the token or password (HTTP "
                  + status
                  + "). It may have expired, or lack the right to view this application."
              : address + " asks for a login (HTTP " + status + ")." + PASTE);
    }
    if (status == 404) {
      return notSpark("it has no api/v1/applications");
    }
    return status >= 500 || status == 429
        ? new NoAnswerException(
            address
                + " answered with an error (HTTP "
                + status
                + "). It is busy, or is a proxy that cannot reach the application.")
        : notSpark("it answered HTTP " + status);
  }

  /** Null if the redirect stays on the site, and is not to a login. */
  @Nullable BadInputException redirect(URI from, URI to) {
    String site = UiAddress.siteOf(to);
    String path = requireNonNullElse(to.getRawPath(), "");
    if (!path.contains("/api/v1/")
        && LOGIN_PATH.matcher(site + path).find()
        && !path.startsWith(from.getRawPath())) {
      return loginPage();
    }
    return site.equals(address.site())
        ? null
        : new BadInputException(
            address
                + " redirects to "
                + login.maskedIn(site + path.replaceFirst("/api/v1/.*|;.*", ""))
                + ", and Skewlab contacts only the address that you give. If the Spark UI is there,"
                + " attach to that.");
  }

  /** For a page that came in place of the API's answer. */
  BadInputException page(String text) {
    if (text.contains("Spark is starting up")) {
      return new NoAnswerException(
          "Spark is still starting at " + address + ". Try again in a moment.");
    }
    if (LOGIN_PAGE.matcher(text).find()) {
      return loginPage();
    }
    if (text.contains("Spark Master at") || text.contains("Spark Worker at")) {
      return new BadInputException(
          address
              + " is a Spark master's or worker's page. Follow its link to your application's own"
              + " UI, and attach to that address.");
    }
    return notSpark(
        text.stripLeading().startsWith("<")
            ? "it answered with some other web page"
            : "its answer is not what Spark's API gives");
  }

  private BadInputException loginPage() {
    return new BadInputException(
        address
            + " answered with a login page"
            + (login.isGiven() ? ", so it did not take the token or password." : ".")
            + PASTE);
  }

  BadInputException notSpark(String why) {
    return new BadInputException(
        address
            + " is not a Spark UI: "
            + why
            + "."
            + PORTS
            + " Behind a proxy, give the whole path.");
  }
}
