package skewlab.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.prefs.Preferences;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Stable stand-ins for private text, such as value-3fa2b1. They are keyed by a secret of this
 * user's, or a reader could find a name by trying likely ones.
 */
public final class Aliases {
  private static final String SECRET = "alias-secret";
  private static final String ALGORITHM = "HmacSHA256";
  private static final int ALIAS_BYTES = 4;
  private static final Pattern ALIAS =
      Pattern.compile("(value|path|host|app|query|text|table)-\\p{XDigit}{8}");

  private final SecretKeySpec secret;
  private final Map<String, String> aliases = new ConcurrentHashMap<>();
  private final Map<String, String> originals = new ConcurrentHashMap<>();

  public Aliases(String secret) {
    this.secret = new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM);
  }

  /** With the secret that is kept there, which is made on first use. */
  public static Aliases keptIn(Preferences preferences) {
    String secret = preferences.get(SECRET, UUID.randomUUID().toString());
    preferences.put(SECRET, secret);
    return new Aliases(secret);
  }

  /** Nulls and placeholders say what is wrong and give nothing away, so they stay. */
  public String value(String text) {
    return Placeholders.includes(text) ? text : of("value", text);
  }

  /** The kind is value, path, host, app, query, text or table. */
  public String of(String kind, String text) {
    if (text.isEmpty() || isAlias(text)) {
      return text;
    }
    return aliases.computeIfAbsent(
        kind + " " + text,
        unused -> {
          String alias = kind + "-" + HexFormat.of().formatHex(digest(text), 0, ALIAS_BYTES);
          originals.put(alias, text);
          return alias;
        });
  }

  public static boolean isAlias(String text) {
    return ALIAS.matcher(text).matches();
  }

  /** What an alias that was made here stands for. Any other text stays. */
  public String reveal(String text) {
    return originals.getOrDefault(text, text);
  }

  private byte[] digest(String text) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(secret);
      return mac.doFinal(text.getBytes(UTF_8));
    } catch (GeneralSecurityException everyJavaHasIt) {
      throw new IllegalStateException(everyJavaHasIt);
    }
  }
}
