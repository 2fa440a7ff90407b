package skewlab.recipes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts generated code into the pieces that get a colour. */
public final class CodeTokens {
  public enum Kind {
    COMMENT,
    STRING,
    KEYWORD,
    NUMBER,
    PLAIN
  }

  public record Token(Kind kind, String text) {}

  private static final String NUMBER = "\\b\\d+L?\\b";
  private static final Pattern DATA_FRAME =
      pattern(
          "(?:#|//) .*",
          "(?s:\"\"\".*?\"\"\")|\"(?:[^\"\\\\]++|\\\\.)*+\"",
          "\\b(?:def|from|import|val)\\b");
  private static final Pattern SQL =
      pattern(
          "-- .*|/\\*\\+.*?\\*/",
          "'(?:[^'\\\\]++|\\\\.)*+'|`[^`]*`",
          "\\b(?:ALL|AND|ANTI|AS|BY|CASE|CREATE|DESC|DISTINCT|ELSE|END|FROM|FULL|GROUP|IN|INNER|IS|JOIN|LEFT|NOT|NULL|ON|OR|ORDER|OVER"
              + "|PARTITION|PARTITIONED|RIGHT|SELECT|SEMI|SET|TABLE|THEN|UNION|USING|WHEN|WHERE|WITH)\\b");

  private CodeTokens() {}

  /** The tokens' texts, joined, are the code. */
  public static List<Token> of(String code, Language language) {
    List<Token> tokens = new ArrayList<>();
    Matcher found = (language == Language.SQL ? SQL : DATA_FRAME).matcher(code);
    int end = 0;
    while (found.find()) {
      tokens.add(new Token(Kind.PLAIN, code.substring(end, found.start())));
      Kind kind =
          Arrays.stream(Kind.values())
              .filter(each -> found.group(each.name()) != null)
              .findFirst()
              .orElseThrow();
      tokens.add(new Token(kind, found.group()));
      end = found.end();
    }
    tokens.add(new Token(Kind.PLAIN, code.substring(end)));
    return tokens;
  }

  private static Pattern pattern(String comment, String string, String keyword) {
    return Pattern.compile(
        "(?<COMMENT>%s)|(?<STRING>%s)|(?<KEYWORD>%s)|(?<NUMBER>%s)"
            .formatted(comment, string, keyword, NUMBER));
  }
}
