package skewlab.base;

import java.util.regex.Pattern;

/** Values that are written where the true one is missing. */
public final class Placeholders {
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i)\\s*(|unknown|n/?a|none|null|nil|nan|default|undefined|missing|\\\\N|[-?]+|-1(\\.0+)?|-9{2,}|0[-0.]*|(0001-01-01|1900-01-01|1970-01-01|9999-12-31)("
              + " 00:00:00| 23:59:59[.9]*)?)\\s*");

  private Placeholders() {}

  public static boolean includes(String text) {
    return PLACEHOLDER.matcher(text).matches();
  }
}
