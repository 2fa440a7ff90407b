package skewlab.base;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks passwords, tokens and keys, wherever text from outside may hold them. */
public final class Secrets {
  public static final String MASK = "***";

  private static final String NAME =
      "secret|passw(?:or)?d|passphrase|pwd|token|credential|(?:access|account|api|private|shared|license|subscription)[._-]?key|authorization|jaas\\.config|\\bsig(?:nature)?\\b";
  private static final Pattern SECRET_NAME = Pattern.compile("(?i)" + NAME);

  /** A column's name in a plan has its number after it, and is compared with spaces around =. */
  private static final Pattern NAMED_VALUE =
      Pattern.compile(
          "(?i)((?:"
              + NAME
              + ")[\\w.-]{0,200}+(?:#\\d++L?)?[\"'`]?\\s{0,4}+(?:<=>|->|[=:]|(?<=\\s)(?=[\"'])|(?<=--password"
              + " )|(?<=\\w),(?=[^\\s,#()]+\\)))\\s{0,4}+(?:(?:Bearer|Basic)"
              + " )?)(\"[^\"]*+\"|'[^']*+'|\\{[^}]*+}|[^\\s,;&\"'\\])}]++)");

  private static final Pattern IN_ADDRESS =
      Pattern.compile(
          "(://[^\\s/:@]{0,200}+:|:thin:[^\\s/@]{1,200}+/)[^\\s@]{1,300}+(?:@[^\\s/@]{0,100}+(?=@))*+(?=@)");

  /** Tokens that are known by their shape: bearer, JWT, AWS, Databricks, GitHub, Slack, PEM. */
  private static final Pattern SHAPED =
      Pattern.compile(
          "(?<=Bearer"
              + " )[\\w.~+/=-]{8,}+|\\beyJ[\\w-]{8,}+\\.[\\w-]++\\.[\\w-]*+|\\bA[KS]IA[A-Z0-9]{16}\\b|\\bdapi\\p{XDigit}{32}|\\bgh[pousr]_\\w{30,}+|\\bxox[a-z]-[\\w-]{10,}+|-----BEGIN"
              + " [A-Z ]*PRIVATE KEY-----[^-]*+");

  /** A value that is itself a column, as in a join, or a type, as in a schema. */
  private static final Pattern COLUMN =
      Pattern.compile(
          "[\\w.(]+#\\d+L?|((tiny|small|big)?int|string|binary|boolean|float|double|date|timestamp(_ntz)?)>*|(decimal|varchar|char)\\(\\d+|(array|struct|map)<.*");

  // Whatever the patterns match holds one of these, and looking for them is far quicker.
  private static final List<String> NAME_HINTS =
      List.of("secret", "pass", "pwd", "token", "credential", "auth", "jaas", "sig");
  private static final List<String> KEY_HINTS =
      List.of("access", "account", "api", "private", "shared", "license", "subscription");
  private static final List<String> SHAPE_HINTS =
      List.of(
          "Bearer ",
          "eyJ",
          "AKIA",
          "ASIA",
          "dapi",
          "ghp_",
          "gho_",
          "ghu_",
          "ghs_",
          "ghr_",
          "xox",
          "-----BEGIN");

  private Secrets() {}

  public static boolean isSecretName(String name) {
    return SECRET_NAME.matcher(name).find();
  }

  public static String mask(String text) {
    String masked = text.contains("@") ? IN_ADDRESS.matcher(text).replaceAll("$1" + MASK) : text;
    String lower = text.toLowerCase(Locale.ROOT);
    if (holdsAny(lower, NAME_HINTS) || (lower.contains("key") && holdsAny(lower, KEY_HINTS))) {
      masked =
          NAMED_VALUE
              .matcher(masked)
              .replaceAll(
                  found ->
                      Matcher.quoteReplacement(
                          COLUMN.matcher(found.group(2)).matches()
                              ? found.group()
                              : found.group(1) + MASK));
    }
    return holdsAny(masked, SHAPE_HINTS) ? SHAPED.matcher(masked).replaceAll(MASK) : masked;
  }

  private static boolean holdsAny(String text, List<String> parts) {
    for (String part : parts) {
      if (text.contains(part)) {
        return true;
      }
    }
    return false;
  }
}
