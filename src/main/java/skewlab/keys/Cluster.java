package skewlab.keys;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skewlab.base.BadInputException;

/**
 * A Spark Connect server.
 *
 * @param address its connection string with no token in it, which is safe to show and to remember
 * @param token empty if there is none
 */
public record Cluster(String address, String token) {
  private static final Pattern TOKEN = Pattern.compile("(?i);\\s*token=([^;]*)");
  private static final Pattern ADDRESS =
      Pattern.compile("sc://([\\w.-]+|\\[[\\p{XDigit}:]+])(:\\d{1,5})?(/(;[\\w.-]+=[^;\\s]+)*;?)?");

  /** A token in the connection string is taken out of it, unless another is given. */
  public static Cluster of(String typed, String token) {
    Matcher inside = TOKEN.matcher(typed.strip());
    String found = inside.find() ? inside.group(1) : "";
    String address = inside.replaceAll("").replaceFirst("/?;?$", "");
    if (!ADDRESS.matcher(address).matches()) {
      throw new BadInputException(
          "A Spark Connect address looks like sc://host:15002, or sc://host:443/;use_ssl=true for"
              + " TLS.");
    }
    return new Cluster(address, token.isBlank() ? found : token.strip());
  }

  public String hostAndPort() {
    return address.substring("sc://".length()).replaceFirst("/.*", "");
  }

  public boolean isLoopback() {
    return hostAndPort().matches("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");
  }

  @Override
  public String toString() {
    return address;
  }
}
