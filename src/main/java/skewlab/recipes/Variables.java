package skewlab.recipes;

import java.util.Locale;
import java.util.Set;
import skewlab.shuffle.SqlText;

/** Names for tables that are plain variables in Python and Scala, and plain names in SQL. */
final class Variables {
  /** The two languages' keywords, and the names that the code itself uses. */
  private static final Set<String> TAKEN =
      Set.of(
          """
          abstract assert async await break broadcast catch class col continue def del do elif expr
          extends final finally global if implicit import lambda lazy macro match new nonlocal object
          override package pass private protected raise result return sc sealed spark super this throw
          trait try type val var while yield\
          """
              .split("\\s+", -1));

  private Variables() {}

  static String of(String tableName) {
    String word =
        tableName.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_").replaceAll("^_|_$", "");
    if (word.isEmpty() || Character.isDigit(word.charAt(0))) {
      return word.isEmpty() ? "data" : "data_" + word;
    }
    return TAKEN.contains(word) || !SqlText.identifier(word).equals(word) ? word + "_data" : word;
  }
}
