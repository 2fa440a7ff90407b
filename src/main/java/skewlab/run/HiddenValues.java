package skewlab.run;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import skewlab.base.Aliases;

/**
 * Gives a run's private texts aliases. A plan prints its strings without quotes, so there it keeps
 * what is known to be structure and hides every other word.
 */
record HiddenValues(Aliases aliases) implements RunCopy.Change {
  private static final Pattern PLAN_TOKEN =
      Pattern.compile(
          "(?<location>Location: \\w++(?:\\(\\d+ paths?\\))?\\[[^\\]]*+]?)"
              + "|(?<path>(?:\\w++:)++/[^\\s,\\])]*+)|(?<kept>ReadSchema:"
              + " struct<\\S*+|[\\p{L}\\w]*+#\\d++L?+(?![\\p{L}\\w])|(?:decimal|varchar|char)\\(\\d+(?:,\\d+)?\\)|plan_id=\\d++|(?:[a-z_][a-z_\\d$]*+|\\w*(?:Partitioning|Is(?:Not)?Null|EqualTo|Than|OrEqual|With|Contains|In|Or|And|Not|Mode))(?=\\()|\\d++(?="
              + " more fields))|(?<word>[^\\s,()\\[\\]=<>{}]++)");
  private static final Pattern COLUMN = Pattern.compile("([\\p{L}\\w]++)#\\d");
  private static final Pattern PARTITION_COUNT =
      Pattern.compile("(?<=, |Partitioning\\()\\d+(?=\\)(,| |$)|, \\w+Mode)");
  private static final Pattern BRACKETED = Pattern.compile("(?<=\\[)[^\\]]*+");
  private static final Pattern IN_NODE_NAME =
      Pattern.compile("(?s)(?<=\\()(?!skew=true|\\d+\\)).*(?=\\))|\\S*/.*");
  private static final Pattern KNOWN_ERROR =
      Pattern.compile(
          "Java heap space|GC overhead limit exceeded|exceeding (physical )?memory limits|another"
              + " attempt succeeded");

  private static final Set<String> PLAN_WORDS =
      Set.of(
          """
          + - * / % & | ! ... . AND OR NOT IN INSET AS as CASE WHEN THEN ELSE END if else LIKE RLIKE distinct DISTINCT FILTER WHERE true false \
          ASC DESC NULLS FIRST LAST Inner Cross LeftOuter RightOuter FullOuter LeftSemi LeftAnti ExistenceJoin BuildLeft BuildRight \
          GpuBuildLeft GpuBuildRight SinglePartition ENSURE_REQUIREMENTS REPARTITION REPARTITION_BY_COL REPARTITION_BY_NUM REPARTITION_WITH_NUM \
          REBALANCE_PARTITIONS_BY_COL REBALANCE_PARTITIONS_BY_NONE Murmur3Mode Exchange coalesced skewed local and skew isFinalPlan id input \
          key keys functions output more fields step splits FileScan Batched: DataFilters: Format: PartitionFilters: PushedFilters: \
          Parquet ORC CSV JSON Avro Text RowFrame RangeFrame Partial Final Append Overwrite ErrorIfExists path \
          string binary boolean tinyint smallint int bigint float double date timestamp timestamp_ntz\
          """
              .split("\\s+", -1));

  @Override
  public String apply(RunCopy.Spot spot, String text) {
    return switch (spot) {
      case APPLICATION -> aliases.of("app", text);
      case QUERY -> aliases.of("query", text);
      case HOST -> aliases.of("host", text);
      case CALL_SITE ->
          text.matches("(?s)\\w+ at .*")
              ? text.substring(0, text.indexOf(" at "))
                  + " at "
                  + aliases.of("path", text.substring(text.indexOf(" at ") + 4))
              : aliases.of("query", text);
      case ERROR -> error(text);
      case LOCATION -> location(text);
      case NODE_NAME -> replace(IN_NODE_NAME, text, found -> aliases.of("path", found.group()));
      case SETTING ->
          text.matches("(?i)-?[\\d.]+[kmgtp]?b?|true|false|com\\.nvidia\\.spark\\.SQLPlugin")
              ? text
              : aliases.value(text);
      case WARNING ->
          replace(
              Pattern.compile("\\S*\\w[/_.-]\\p{L}\\S*\\w"),
              text,
              found -> aliases.of("path", found.group()));
    };
  }

  @Override
  public String planText(String nodeName, String text) {
    Set<String> names = new HashSet<>(List.of(nodeName.split("[\\s()]+", -1)));
    COLUMN.matcher(text).results().forEach(column -> names.add(column.group(1)));
    Set<Integer> counts = new HashSet<>();
    if (nodeName.contains("Exchange")) {
      PARTITION_COUNT.matcher(text).results().forEach(count -> counts.add(count.start()));
    }
    // A stage's or a generated block's own number is no value.
    boolean numbered = nodeName.endsWith("QueryStage") || nodeName.startsWith("WholeStageCodegen");
    Matcher token = PLAN_TOKEN.matcher(text);
    return token.replaceAll(
        found -> {
          String word = found.group();
          boolean kept =
              token.group("kept") != null
                  || numbered
                  || PLAN_WORDS.contains(word)
                  || names.contains(word)
                  || counts.contains(found.start());
          return Matcher.quoteReplacement(
              token.group("location") != null
                  ? location(word)
                  : token.group("path") != null
                      ? aliases.of("path", word)
                      : kept ? word : aliases.value(word));
        });
  }

  /** A path that Spark cut short stays marked so. */
  private String location(String text) {
    return !text.contains("[")
        ? aliases.of("path", text)
        : replace(
            BRACKETED,
            text,
            paths ->
                Stream.of(paths.group().split(", ", -1))
                    .map(
                        path ->
                            aliases.of("path", path.equals("...") ? "" : path)
                                + (path.endsWith("...") ? "..." : ""))
                    .collect(joining(", ")));
  }

  /** A message can quote data, so only its kind stays, and a few that are known to quote none. */
  private String error(String text) {
    String[] parts = text.split(": ", 2);
    if (!parts[0].matches("[\\w.$]+|Job aborted due to stage failure")) {
      return aliases.of("text", text);
    }
    Matcher known = KNOWN_ERROR.matcher(text);
    return parts.length == 1
        ? text
        : parts[0] + ": " + (known.find() ? known.group() : aliases.of("text", parts[1]));
  }

  private static String replace(
      Pattern pattern, String text, Function<MatchResult, String> replacement) {
    return pattern
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(replacement.apply(found)));
  }
}
