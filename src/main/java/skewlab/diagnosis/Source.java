package skewlab.diagnosis;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;

/**
 * The table or files from which a shuffle's rows come.
 *
 * @param table the catalog's name for it, if it has one
 * @param path the first of its paths as the plan prints it, if it has any
 * @param pathIsWhole whether that is its only path and is not cut short
 * @param format such as Parquet, or empty
 * @param filtered whether a filter, other than Spark's own test for nulls, lies before the shuffle
 * @param reshaped whether a join, union, explode or another shuffle does
 */
public record Source(
    @Nullable String table,
    @Nullable String path,
    boolean pathIsWhole,
    String format,
    boolean filtered,
    boolean reshaped) {
  static final Source UNKNOWN = new Source(null, null, false, "", false, false);

  private static final Pattern LOCATION =
      Pattern.compile("(?:\\((\\d+) paths?\\))?\\[([^\\]]*)(\\]?)");
  private static final Pattern BELOW_THE_TABLE =
      Pattern.compile("(/[^/]*[=*][^/]*|/part-[^/]*|/)+$");
  private static final Pattern PARTITION_FILTER = Pattern.compile("PartitionFilters: \\[[^\\]]");
  private static final Pattern NAMED_SCAN =
      Pattern.compile("\\w*Scan (?:hive|parquet|orc|csv|json|text|avro|In-memory table) (\\S+)");
  private static final Pattern CATALOG_SCAN = Pattern.compile("BatchScan ([\\w.`]+)");
  private static final Pattern NULL_TESTS =
      Pattern.compile("(gpu)?isnotnull\\([^()]*\\)|AND|[() ]");

  /** What people call it: the table, or the last folder of the path. */
  public Optional<String> name() {
    if (table != null) {
      return Optional.of(table.substring(table.lastIndexOf('.') + 1).replace("`", ""));
    }
    return Optional.ofNullable(path)
        .filter(whole -> !whole.endsWith("..."))
        .map(whole -> BELOW_THE_TABLE.matcher(whole).replaceFirst(""))
        .map(folder -> folder.substring(folder.lastIndexOf('/') + 1))
        .filter(name -> !name.isEmpty());
  }

  /** Describes a scan as seen from a node above it. */
  static Source of(PlanNode scan, PlanNode above) {
    boolean filtered = PARTITION_FILTER.matcher(scan.text()).find();
    boolean reshaped = false;
    for (PlanNode node = scan.parent(); node != null && !node.equals(above); node = node.parent()) {
      if (node.name().endsWith("Filter")) {
        String condition = node.text().substring(node.text().indexOf(' ') + 1);
        filtered |= !NULL_TESTS.matcher(condition).replaceAll("").isEmpty();
      }
      reshaped |=
          Operators.isJoin(node)
              || node.isExchange()
              || node.name().endsWith("Union")
              || node.name().endsWith("Generate");
    }
    String location = scan.metadata("Location");
    int inText = scan.text().indexOf("Location: ");
    Matcher paths =
        LOCATION.matcher(
            location.isEmpty() && inText >= 0 ? scan.text().substring(inText) : location);
    String path = null;
    boolean whole = false;
    if (paths.find() && !paths.group(2).isEmpty()) {
      path = paths.group(2).split(", ", -1)[0];
      whole =
          path.equals(paths.group(2))
              && !path.contains("...")
              && !paths.group(3).isEmpty()
              && (paths.group(1) == null || paths.group(1).equals("1"));
    }
    return new Source(table(scan), path, whole, scan.metadata("Format"), filtered, reshaped);
  }

  private static @Nullable String table(PlanNode scan) {
    Matcher named = NAMED_SCAN.matcher(scan.name());
    if (named.matches()) {
      return named.group(1);
    }
    Matcher catalog = CATALOG_SCAN.matcher(scan.name());
    return catalog.matches() ? catalog.group(1) : null;
  }
}
