package skewlab.live;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skewlab.base.BadInputException;

/**
 * Where a Spark UI or a History Server is, from whichever of its pages the user copied.
 *
 * @param root with any proxy's path prefix, and a final slash
 * @param historyId the application whose History Server page it was, with any attempt after a
 *     slash; or empty
 */
public record UiAddress(URI root, String historyId) {
  private static final Pattern SCHEME = Pattern.compile("(?i)https?://");
  private static final Pattern HOST_AND_PORT = Pattern.compile("[\\w.-]+:\\d{1,5}(/.*)?");
  private static final Pattern PAGE =
      Pattern.compile(
          "(.*?)(?:/history/([^/]*\\d[^/]*(?:/\\d+)?))?"
              + "(?:/(?:jobs(?:/job)?|stages(?:/stage|/pool)?|storage(?:/rdd)?|environment"
              + "|executors(?:/threadDump)?|SQL(?:/execution)?|api/v1(?:/applications.*)?))?/*");

  /** Whether the text is meant as an address, and not as the name of a file. */
  public static boolean isOne(String text) {
    return SCHEME.matcher(text).lookingAt() || HOST_AND_PORT.matcher(text).matches();
  }

  /** No message repeats the text, which may hold a password. */
  public static UiAddress of(String typed) {
    // A page's query says what to show, and may hold a token.
    String text = typed.strip().replaceFirst("(?s)[?#].*", "");
    if (text.contains("://") && !SCHEME.matcher(text).lookingAt()) {
      throw new BadInputException(
          "A Spark UI's address starts with http:// or https://, and its port is usually 4040. A"
              + " spark:// or sc:// address is another service's.");
    }
    URI uri;
    try {
      uri = new URI(text.contains("://") ? text : "http://" + text);
    } catch (URISyntaxException malformed) {
      throw notAnAddress();
    }
    if (requireNonNullElse(uri.getRawAuthority(), "").contains("@")) {
      throw new BadInputException(
          "Take the user name and password out of the address, which is shown on screen, and give"
              + " them apart from it.");
    }
    Matcher page = PAGE.matcher(requireNonNullElse(uri.getRawPath(), ""));
    if (uri.getHost() == null || uri.getPort() > 65_535 || !page.matches()) {
      throw notAnAddress();
    }
    return new UiAddress(
        URI.create(siteOf(uri) + page.group(1) + "/"), requireNonNullElse(page.group(2), ""));
  }

  private static BadInputException notAnAddress() {
    return new BadInputException(
        "That is not an address. Type a host and a port, such as localhost:4040, or copy the"
            + " address of any Spark UI page from your browser.");
  }

  /** The scheme, host and port: the only place that is contacted. */
  public String site() {
    return siteOf(root);
  }

  static String siteOf(URI uri) {
    String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
    boolean usualPort = uri.getPort() < 0 || uri.getPort() == (scheme.equals("https") ? 443 : 80);
    return scheme
        + "://"
        + String.valueOf(uri.getHost()).toLowerCase(Locale.ROOT)
        + (usualPort ? "" : ":" + uri.getPort());
  }

  /** Whether what is sent there crosses a network unencrypted. */
  public boolean isInTheClear() {
    return site().startsWith("http:")
        && !site().matches("http://(localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");
  }

  @Override
  public String toString() {
    return root.toString().replaceFirst("/$", "");
  }
}
