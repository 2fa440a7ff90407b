package skewlab.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the expressions that Spark prints in plans. */
public final class PlanText {
  private static final Pattern ATTRIBUTE_ID = Pattern.compile("#\\d+L?");

  private PlanText() {}

  /** customer_id#12 becomes customer_id. */
  public static String withoutIds(String text) {
    return ATTRIBUTE_ID.matcher(text).replaceAll("");
  }

  /** The items in the bracket that opens at a position, split at its own commas only. */
  static List<String> itemsAt(String text, int open) {
    List<String> items = new ArrayList<>();
    int depth = 0;
    int start = open + 1;
    for (int i = open; i >= 0 && i < text.length(); i++) {
      char c = text.charAt(i);
      depth += nesting(c);
      if (depth == 0 || (depth == 1 && c == ',')) {
        if (i > start) {
          items.add(text.substring(start, i).strip());
        }
        start = i + 1;
      }
      if (depth == 0) {
        break;
      }
    }
    return items;
  }

  /** The text's parts between the separators that lie outside all brackets. */
  static List<String> split(String text, Pattern separator) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    int depth = 0;
    int counted = 0;
    for (Matcher found = separator.matcher(text); found.find(); ) {
      for (; counted < found.start(); counted++) {
        depth += nesting(text.charAt(counted));
      }
      if (depth == 0) {
        parts.add(text.substring(start, found.start()));
        start = found.end();
      }
    }
    parts.add(text.substring(start));
    return parts;
  }

  private static int nesting(char c) {
    return c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
  }

  /** The arguments, if the whole expression is a call of this function. */
  static List<String> argumentsOf(String function, String expression) {
    return expression.startsWith(function + "(") && expression.endsWith(")")
        ? itemsAt(expression, function.length())
        : List.of();
  }

  /** The items of the list that follows a label, such as keys=. */
  static List<String> listAfter(String label, String text) {
    int at = text.indexOf(label + "[");
    return at < 0 ? List.of() : itemsAt(text, at + label.length());
  }
}
