package skewlab.diagnosis;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.shuffle.AqeSettings;
import skewlab.shuffle.JoinType;
import skewlab.shuffle.SqlText;

/**
 * What a stage that reads a hash shuffle hands on to the screens that confirm and fix its skew.
 *
 * @param joinType null unless the operation is a join
 * @param heavySide the side of the join that {@code heavy} is; LEFT for other operations
 * @param nullSafe whether the join is on {@code <=>}
 * @param partitions the shuffle's partition count, before AQE merges or splits any
 * @param other null unless the operation is a join whose other side is shuffled too
 * @param hot the hot partitions, worst first, or the largest if none is hot
 * @param median the heavy side's data in an ordinary partition
 * @param aqe why AQE did or did not split
 * @param broadcastThresholdBytes negative if broadcasting is off
 * @param times null unless the hot task finished
 */
public record ShuffleContext(
    Kind kind,
    @Nullable JoinType joinType,
    JoinType.Side heavySide,
    boolean nullSafe,
    int partitions,
    Input heavy,
    @Nullable Input other,
    List<Hot> hot,
    Load median,
    AqeSettings aqeSettings,
    List<AqeReason> aqe,
    long broadcastThresholdBytes,
    int cores,
    @Nullable Times times) {
  /**
   * The heavy side's data in one hot partition.
   *
   * @param partition its number among the hash partitions, or near it, if that is known
   * @param suspect a placeholder that hashes there
   */
  public record Hot(Load load, @Nullable Integer partition, @Nullable Suspect suspect) {}

  /** The hottest task's time, and an ordinary task's with its data on the heavy side. */
  public record Times(long hotMillis, long medianMillis, Load medianTask) {}

  public enum Kind {
    JOIN,
    /** count, sum, min, max, avg or distinct: Spark combines these before the shuffle. */
    AGGREGATE,
    COUNT_DISTINCT,
    /** collect_list or collect_set, whose partial results carry the values. */
    COLLECT,
    /** Its partial results carry the values too, but cannot be combined by hand. */
    PERCENTILE,
    WINDOW,
    /** Only aggregates over whole partitions, with no order. */
    WINDOW_TOTAL,
    WRITE,
    OTHER
  }

  /**
   * One shuffled input.
   *
   * @param mapTasks 0 if the stage that wrote it is not on record
   */
  public record Input(List<Key> keys, Source source, Load total, int mapTasks) {}

  /** A query that lists the heavy side's most common keys. The user's names stay names in it. */
  public String confirmingQuery() {
    String keys =
        heavy.keys().stream()
            .map(key -> requireNonNullElse(key.sql(), SqlText.identifier(key.text())))
            .collect(joining(", "));
    return "SELECT "
        + keys
        + ", count(*) AS row_count\nFROM "
        + relation(heavy.source())
        + "\nGROUP BY "
        + keys
        + "\nORDER BY row_count DESC\nLIMIT 20";
  }

  /** What the user must bear in mind when running that query. */
  public List<String> queryCaveats() {
    Source source = heavy.source();
    List<String> caveats = new ArrayList<>();
    if (relation(source).equals(NO_TABLE)) {
      caveats.add("The plan does not give the whole name of the input: replace " + NO_TABLE + ".");
    }
    if (source.filtered() || source.reshaped()) {
      caveats.add("The job filters or joins these rows before the shuffle, so counts may differ.");
    }
    if (heavy.keys().stream().anyMatch(key -> key.sql() == null)) {
      caveats.add("The job computes the key: put its expression in place of the name.");
    }
    return caveats;
  }

  private static final String NO_TABLE = "your_table";

  private static String relation(Source source) {
    if (source.table() != null) {
      return Stream.of(source.table().replace("`", "").split("\\.", -1))
          .map(SqlText::identifier)
          .collect(joining("."));
    }
    String format = source.format().toLowerCase(Locale.ROOT);
    return source.path() != null && source.pathIsWhole() && format.matches("parquet|orc|json|avro")
        ? format + "." + SqlText.identifier(source.path())
        : NO_TABLE;
  }
}
