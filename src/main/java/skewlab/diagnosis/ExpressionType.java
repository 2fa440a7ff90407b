package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out the type of an expression in a plan, which prints none but L for a long column. The
 * analyser has already cast operands and branches to one type, so any of them can give it.
 */
final class ExpressionType {
  static final Pattern ATTRIBUTE = Pattern.compile("([^#()]+)#\\d+(L?)");
  static final Pattern CAST =
      Pattern.compile("(?:ansi_|try_)?cast\\((.+) as (\\w+(?:\\(\\d+,\\d+\\))?)\\)");

  private static final Pattern CALL = Pattern.compile("(\\w*)\\(.*\\)");
  private static final Pattern KEYWORD = Pattern.compile(" (?=(WHEN|THEN|ELSE|END|else)\\b)");
  private static final Pattern OPERATOR = Pattern.compile(" [-+*%] ");
  private static final Pattern SPACE = Pattern.compile(" ");
  private static final Set<String> STRING_FUNCTIONS =
      Set.of(
          "concat",
          "concat_ws",
          "date_format",
          "format_string",
          "get_json_object",
          "initcap",
          "lower",
          "lpad",
          "ltrim",
          "md5",
          "regexp_extract",
          "regexp_replace",
          "replace",
          "rpad",
          "rtrim",
          "sha1",
          "sha2",
          "substr",
          "substring",
          "substring_index",
          "trim",
          "upper");
  private static final Set<String> INT_FUNCTIONS =
      Set.of("dayofmonth", "dayofweek", "hash", "hour", "length", "month", "year");

  /** Columns can be defined by one another many times over. */
  private static final int MOST_STEPS = 200;

  private final Function<String, String> definitionOf;
  private final Function<String, @Nullable String> typeInScan;
  private int steps;

  private ExpressionType(
      Function<String, String> definitionOf, Function<String, @Nullable String> typeInScan) {
    this.definitionOf = definitionOf;
    this.typeInScan = typeInScan;
  }

  /** Null if it cannot be told. A column that nothing defines is its own definition. */
  static @Nullable String of(
      String expression,
      Function<String, String> definitionOf,
      Function<String, @Nullable String> typeInScan) {
    return new ExpressionType(definitionOf, typeInScan).of(expression);
  }

  private @Nullable String of(String expression) {
    if (steps++ > MOST_STEPS) {
      return null;
    }
    if (expression.startsWith("CASE WHEN ") || expression.startsWith("if (")) {
      return firstOf(branches(expression));
    }
    Matcher attribute = ATTRIBUTE.matcher(expression);
    if (attribute.matches()) {
      if (!attribute.group(2).isEmpty()) {
        return "bigint";
      }
      String definition = definitionOf.apply(expression);
      return definition.equals(expression) ? typeInScan.apply(expression) : of(definition);
    }
    Matcher cast = CAST.matcher(expression);
    if (cast.matches()) {
      return cast.group(2);
    }
    Matcher call = CALL.matcher(expression);
    return call.matches()
        ? ofCall(call.group(1), PlanText.argumentsOf(call.group(1), expression))
        : null;
  }

  private @Nullable String ofCall(String function, List<String> arguments) {
    return switch (function) {
      case "abs", "coalesce", "greatest", "least" -> firstOf(arguments);
      case "pmod" -> ofArithmetic(arguments);
      case "crc32", "xxhash64" -> "bigint";
      case "" -> arguments.size() == 1 ? ofOperation(arguments.get(0)) : null;
      default ->
          STRING_FUNCTIONS.contains(function)
              ? "string"
              : INT_FUNCTIONS.contains(function) ? "int" : null;
    };
  }

  private @Nullable String ofOperation(String inBrackets) {
    List<String> operands = PlanText.split(inBrackets, OPERATOR);
    return operands.size() == 2 ? ofArithmetic(operands) : null;
  }

  /** Arithmetic changes a decimal's precision and a date's type. */
  private @Nullable String ofArithmetic(List<String> operands) {
    String type = firstOf(operands);
    return type != null && type.matches("int|bigint|double") ? type : null;
  }

  private static List<String> branches(String conditional) {
    List<String> branches = new ArrayList<>();
    for (String clause : PlanText.split(conditional, KEYWORD)) {
      String rest = clause.replaceFirst("^(THEN|ELSE|else) ", "");
      if (rest.startsWith("if (")) {
        List<String> words = PlanText.split(rest, SPACE);
        branches.add(String.join(" ", words.subList(Math.min(2, words.size()), words.size())));
      } else if (!rest.equals(clause)) {
        branches.add(rest);
      }
    }
    return branches;
  }

  private @Nullable String firstOf(List<String> expressions) {
    for (String expression : expressions) {
      String type = of(expression);
      if (type != null) {
        return type;
      }
    }
    return null;
  }
}
