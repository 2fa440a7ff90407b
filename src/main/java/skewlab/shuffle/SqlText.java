package skewlab.shuffle;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Puts users' names and values into Spark SQL so that they stay names and values. */
public final class SqlText {
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
  private static final Pattern INTEGER_TYPE = Pattern.compile("(TINY|SMALL|BIG)?INT");
  private static final Pattern ZONELESS_TIME = Pattern.compile(".* \\d\\d:\\d\\d:\\d\\d(\\.\\d+)?");

  /** Reserved in ANSI mode, or read as something other than a name in some place. */
  private static final Set<String> KEYWORDS =
      Set.of(
          """
          all and anti any as authorization both call case cast check collate collation column
          constraint create cross current_date current_path current_time current_timestamp
          current_user default distinct else end escape except execute false fetch filter for foreign
          from full grant group having in inner intersect interval into is join lateral leading left
          minus natural not null offset on only or order outer overlaps primary recursive references
          right select semi session_user some sql table then time to trailing true union unique
          unknown user using when where with\
          """
              .split("\\s+", -1));

  private SqlText() {}

  public static String identifier(String name) {
    boolean bare =
        WORD.matcher(name).matches() && !KEYWORDS.contains(name.toLowerCase(Locale.ROOT));
    return bare ? name : "`" + name.replace("`", "``") + "`";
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

  /**
   * A value from its text: what a cast to string gives in UTC, but hex for binary and JSON for
   * structs and arrays.
   *
   * @param type as Spark SQL writes it, or empty if it is not known
   */
  public static String literal(String text, String type) {
    if (type.isEmpty() || type.startsWith("STRING")) {
      return string(text);
    }
    if (INTEGER_TYPE.matcher(type).matches() && text.matches("-?\\d+")) {
      return text;
    }
    if (type.startsWith("STRUCT") || type.startsWith("ARRAY")) {
      // from_json takes no NOT NULL, and comparing ignores it.
      return "from_json(" + string(text) + ", " + string(type.replace(" NOT NULL", "")) + ")";
    }
    return switch (type) {
      case "BINARY" -> "unhex(" + string(text) + ")";
      case "DATE" -> "DATE " + string(text);
      case "TIMESTAMP" ->
          "TIMESTAMP " + string(ZONELESS_TIME.matcher(text).matches() ? text + "Z" : text);
      default -> "CAST(" + string(text) + " AS " + type + ")";
    };
  }
}
