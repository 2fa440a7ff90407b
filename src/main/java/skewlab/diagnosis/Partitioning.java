package skewlab.diagnosis;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skewlab.run.PlanNode;

/**
 * How an exchange deals out rows.
 *
 * @param keys as printed, with their attribute ids
 * @param count the number of partitions, or 0 if the plan's text is cut before it
 * @param byUser whether a repartition or a hint asked for it, and not an operator
 */
record Partitioning(Kind kind, List<String> keys, int count, boolean byUser) {
  enum Kind {
    HASH,
    RANGE,
    SINGLE,
    OTHER
  }

  private static final Pattern KEYED = Pattern.compile("(?i)(hash|range)partitioning\\(");
  private static final Pattern COUNT = Pattern.compile("\\d{1,9}");
  private static final Pattern SORT_ORDER = Pattern.compile(" (ASC|DESC) NULLS (FIRST|LAST)$");

  static Partitioning of(PlanNode exchange) {
    String text = exchange.text();
    boolean byUser = text.contains("REPARTITION") || text.contains("REBALANCE_PARTITIONS");
    Matcher keyed = KEYED.matcher(text);
    if (!keyed.find()) {
      boolean single = text.toLowerCase(Locale.ROOT).contains("singlepartition");
      return new Partitioning(single ? Kind.SINGLE : Kind.OTHER, List.of(), single ? 1 : 0, byUser);
    }
    List<String> items = PlanText.itemsAt(text, keyed.end() - 1);
    // The count is last, except on GPUs, which name their hash after it.
    int last = items.size() - 1;
    while (last >= 0 && !COUNT.matcher(items.get(last)).matches()) {
      last--;
    }
    return new Partitioning(
        keyed.group(1).equalsIgnoreCase("hash") ? Kind.HASH : Kind.RANGE,
        items.subList(0, last < 0 ? items.size() : last).stream()
            .map(key -> SORT_ORDER.matcher(key).replaceFirst(""))
            .toList(),
        last < 0 ? 0 : Integer.parseInt(items.get(last)),
        byUser);
  }
}
