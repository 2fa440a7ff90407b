package skewlab.shuffle;

import java.util.Locale;

/** Puts users' names and values into Spark SQL so that they stay names and values. */
public final class SqlText {
  private SqlText() {}

  /** Always quoted: which bare words are reserved depends on the version and on ANSI mode. */
  public static String identifier(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  public static String string(String value) {
    StringBuilder sql = new StringBuilder("'");
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == '\'' || c == '\\') {
        sql.append('\\').append(c);
      } else if (Character.isISOControl(c) || (c == '$' && value.startsWith("{", i + 1))) {
        // Spark substitutes ${name} before it parses, even inside a string.
        sql.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        sql.append(c);
      }
    }
    return sql.append('\'').toString();
  }
}
