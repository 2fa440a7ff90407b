package skewlab.diagnosis;

import static skewlab.diagnosis.ExpressionType.ATTRIBUTE;
import static skewlab.diagnosis.ExpressionType.CAST;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.shuffle.SqlText;

/** Follows a shuffle's keys down the plan, through renamings, to the scan that they come from. */
final class KeyTrace {
  private static final Pattern ATTRIBUTE_IN_TEXT = Pattern.compile("(\\w+)#\\d+L?");

  /** Calls, numbers and arithmetic. A plan prints strings unquoted, so those cannot be rebuilt. */
  private static final Pattern PLAIN_ARITHMETIC =
      Pattern.compile("(?:\\w+#\\d+L?|\\w+\\(|-?\\d+| [-+*/%] |, |[()])++");

  private static final int MOST_RENAMINGS = 50;

  private final PlanNode top;
  private final List<PlanNode> below;

  KeyTrace(PlanNode top) {
    this.top = top;
    below = top.walk(node -> !node.name().contains("Subquery"));
  }

  /** The keys as the user wrote them: for {@code <=>}, Spark shuffles on two for each. */
  static List<String> written(List<String> printed) {
    List<String> keys = new ArrayList<>();
    for (int i = 0; i < printed.size(); i++) {
      boolean nullSafe = isNullSafePair(printed, i);
      keys.add(
          unwrapped(
              nullSafe ? PlanText.argumentsOf("isnull", printed.get(++i)).get(0) : printed.get(i)));
    }
    return keys;
  }

  static boolean isNullSafePair(List<String> printed, int i) {
    List<String> tested =
        i + 1 < printed.size() ? PlanText.argumentsOf("isnull", printed.get(i + 1)) : List.of();
    return tested.size() == 1 && printed.get(i).contains("coalesce(" + tested.get(0) + ", ");
  }

  private static String unwrapped(String key) {
    for (String wrapper : List.of("knownfloatingpointnormalized", "normalizenanandzero")) {
      List<String> arguments = PlanText.argumentsOf(wrapper, key);
      key = arguments.size() == 1 ? arguments.get(0) : key;
    }
    return key;
  }

  /** A name that Spark made up, such as _w0, is replaced by the expression that it stands for. */
  String text(String printed) {
    boolean madeUp = printed.startsWith("_") && printed.matches("_(w\\d+|groupingexpression)#.*");
    return PlanText.withoutIds(madeUp ? origin(printed) : printed);
  }

  Key key(String printed) {
    String origin = origin(printed);
    Matcher cast = CAST.matcher(origin);
    if (cast.matches()) {
      String inner = sql(origin(cast.group(1)));
      return new Key(
          text(printed),
          inner == null ? null : "try_cast(" + inner + " AS " + cast.group(2) + ")",
          cast.group(2));
    }
    String type = ExpressionType.of(printed, this::origin, this::typeInScan);
    return new Key(text(printed), "string".equals(type) ? stringSql(origin) : sql(origin), type);
  }

  /** A column with a default is where many placeholders come from, and its literal is plain. */
  private static @Nullable String stringSql(String expression) {
    List<String> arguments = PlanText.argumentsOf("coalesce", expression);
    if (arguments.size() == 2
        && ATTRIBUTE.matcher(arguments.get(0)).matches()
        && arguments.get(1).matches("[^#()]*")) {
      return "coalesce(" + sql(arguments.get(0)) + ", " + SqlText.string(arguments.get(1)) + ")";
    }
    return sql(expression);
  }

  /** The scan that has the first key's column, or else the first scan. */
  Source source(List<String> printedKeys) {
    Matcher column =
        ATTRIBUTE_IN_TEXT.matcher(printedKeys.isEmpty() ? "" : origin(printedKeys.get(0)));
    Optional<PlanNode> own = column.find() ? scanOf(origin(column.group())) : Optional.empty();
    return own.or(() -> scans().findFirst())
        .map(scan -> Source.of(scan, top))
        .orElse(Source.UNKNOWN);
  }

  /** Whether a filter just before the shuffle removes this key's nulls. */
  boolean dropsNulls(String printed) {
    return top
        .walk(
            node -> node.equals(top) || !(Operators.isJoin(node) || node.name().endsWith("Union")))
        .stream()
        .filter(node -> node.name().endsWith("Filter"))
        .map(PlanNode::text)
        .anyMatch(
            text ->
                text.contains("isnotnull(" + printed + ")")
                    && !text.contains(" OR ")
                    && !text.contains("if (")
                    && !text.contains("CASE "));
  }

  /** The expression that an attribute is another name for. */
  private String origin(String expression) {
    String current = expression;
    for (int step = 0; step < MOST_RENAMINGS && ATTRIBUTE.matcher(current).matches(); step++) {
      String alias = " AS " + current;
      Optional<String> definition =
          below.stream()
              .filter(node -> node.name().endsWith("Project") && node.text().contains(alias))
              .flatMap(node -> PlanText.listAfter("", node.text()).stream())
              .filter(item -> item.endsWith(alias))
              .findFirst();
      if (definition.isEmpty()) {
        break;
      }
      current =
          unwrapped(definition.get().substring(0, definition.get().length() - alias.length()));
    }
    return current;
  }

  private static @Nullable String sql(String expression) {
    Matcher attribute = ATTRIBUTE.matcher(expression);
    if (attribute.matches()) {
      return SqlText.identifier(attribute.group(1));
    }
    return PLAIN_ARITHMETIC.matcher(expression).matches()
        ? ATTRIBUTE_IN_TEXT
            .matcher(expression)
            .replaceAll(column -> SqlText.identifier(column.group(1)))
        : null;
  }

  private @Nullable String typeInScan(String attribute) {
    Matcher parts = ATTRIBUTE.matcher(attribute);
    if (!parts.matches()) {
      return null;
    }
    return scanOf(attribute).map(scan -> fieldType(scan, parts.group(1))).orElse(null);
  }

  private static @Nullable String fieldType(PlanNode scan, String column) {
    String schema =
        scan.metadata("ReadSchema").isEmpty() ? scan.text() : scan.metadata("ReadSchema");
    // Nested fields may have the same name, so they go first.
    String fields = schema.substring(schema.indexOf("struct<") + 1).replaceFirst("^truct", "");
    for (String flatter = ""; !flatter.equals(fields); ) {
      flatter = fields;
      fields = fields.replaceAll("(?<=\\w)<[^<>]*>", "");
    }
    Matcher field =
        Pattern.compile("[<,]`?" + Pattern.quote(column) + "`?:(\\w+(?:\\(\\d+(?:,\\d+)?\\))?)[,>]")
            .matcher(fields);
    return field.find() ? field.group(1) : null;
  }

  private Optional<PlanNode> scanOf(String attribute) {
    List<PlanNode> found = scans().filter(scan -> lists(scan.text(), attribute)).toList();
    // A cache lists the column too, above the scan that has its type and path.
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(found.size() - 1));
  }

  private static boolean lists(String text, String attribute) {
    for (int at = text.indexOf(attribute, 1); at > 0; at = text.indexOf(attribute, at + 1)) {
      int end = at + attribute.length();
      if (end >= text.length()) {
        return false;
      }
      if ("[, ".indexOf(text.charAt(at - 1)) >= 0 && ",]".indexOf(text.charAt(end)) >= 0) {
        return true;
      }
    }
    return false;
  }

  private Stream<PlanNode> scans() {
    return below.stream().filter(Operators::isScan);
  }
}
