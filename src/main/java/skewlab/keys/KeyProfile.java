package skewlab.keys;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of how a table's rows are spread over a key. It feeds the Fix lab whatever it came
 * from; without spreads and salt counts, previews are estimates.
 *
 * @param topKeys the largest keys, largest first
 * @param nullRows rows with a null in any of the key's columns
 * @param distinctKeys 0 if it is not known
 * @param ranks some points of the curve of rows by rank, down to the last key, if it was counted
 * @param partitions the count for which it was made
 */
public record KeyProfile(
    String name,
    List<Field> columns,
    Origin origin,
    Size size,
    long nullRows,
    long distinctKeys,
    List<KeyCount> topKeys,
    List<Spread> spreads,
    List<SaltCounts> saltCounts,
    List<Rank> ranks,
    int partitions) {

  /** The rows of the key that is this far down the list, from 1. */
  public record Rank(long rank, long rows) {}

  public enum Origin {
    SCAN("scanned by Spark"),
    PROFILE("from a profile"),
    LESSON("computed as Spark would"),
    COUNTS("from a table of counts"),
    LOG("estimated from the log");

    private final String phrase;

    Origin(String phrase) {
      this.phrase = phrase;
    }

    public String phrase() {
      return phrase;
    }

    /** Whether every row was counted, so that previews can be exact. */
    public boolean isCounted() {
      return this != COUNTS && this != LOG;
    }
  }

  /**
   * How large the table is.
   *
   * @param shuffleBytes compressed, as a shuffle of all its columns would write it
   * @param mapTasks the tasks that read it
   */
  public record Size(long rows, long shuffleBytes, int mapTasks) {
    public static final long MAX_ROWS = 100_000_000_000_000L;
    public static final int MAX_MAP_TASKS = 100_000;

    /** Where nothing tells a row's size. */
    public static final int ASSUMED_ROW_BYTES = 100;

    /** spark.sql.files.maxPartitionBytes */
    private static final long BYTES_PER_MAP_TASK = 128L << 20;

    /** The same rows, only more or fewer of them. */
    public Size scaledTo(long newRows) {
      return new Size(newRows, shuffleBytes, mapTasks)
          .withBytes(Math.max(1, Math.round(shuffleBytes * (newRows / (double) rows))));
    }

    /** With more map tasks, if Spark would need more for this size. */
    public Size withBytes(long bytes) {
      return new Size(rows, bytes, Math.max(mapTasks, ofBytes(rows, bytes).mapTasks()));
    }

    public Size withMapTasks(int tasks) {
      return new Size(rows, shuffleBytes, tasks);
    }

    /** With as many map tasks as Spark would give files of this size. */
    public static Size ofBytes(long rows, long bytes) {
      return new Size(rows, bytes, (int) Math.min(MAX_MAP_TASKS, 1 + bytes / BYTES_PER_MAP_TASK));
    }
  }

  /** Spark's default, by which keys are judged where no job gives its own. */
  public static final int USUAL_PARTITIONS = 200;

  private static final int HOT_FAIR_SHARES = 2;
  private static final int FEWEST_HOT_ROWS = 10;

  /** A profile that knows only its top keys, largest first. */
  public static KeyProfile estimated(
      String name, List<Field> columns, Origin origin, Size size, List<KeyCount> topKeys) {
    long nullRows =
        topKeys.stream().filter(key -> key.value().hasNull()).mapToLong(KeyCount::rows).sum();
    return new KeyProfile(
        name,
        columns,
        origin,
        size,
        nullRows,
        0,
        topKeys,
        List.of(),
        List.of(),
        List.of(),
        USUAL_PARTITIONS);
  }

  public long totalRows() {
    return size.rows();
  }

  public double shareOf(long rows) {
    return rows / (double) Math.max(1, totalRows());
  }

  /** Keys that alone would fill two even partitions, and so make one that is 3× the others. */
  public List<KeyCount> hotKeys(int partitions) {
    double least = leastHotRows(totalRows(), partitions);
    return topKeys.stream().filter(key -> key.rows() >= least).toList();
  }

  public Optional<Spread> spread(@Nullable Salt salt, int partitions) {
    return spreads.stream()
        .filter(
            spread -> Objects.equals(spread.salt(), salt) && spread.complete().exactFor(partitions))
        .findFirst();
  }

  public Optional<Residues> saltCounts(KeyValue key, Salt salt) {
    return saltCounts.stream()
        .filter(counts -> counts.answers(key, salt))
        .map(SaltCounts::rows)
        .findFirst();
  }

  /** The listed key that is this one, under a collation perhaps in another spelling. */
  public Optional<KeyCount> listed(KeyCount key) {
    return topKeys.stream()
        .filter(top -> top.hash() == key.hash() && top.rows() == key.rows())
        .min(Comparator.comparing(top -> !top.value().equals(key.value())));
  }

  /** With more of what Spark has counted. */
  public KeyProfile plus(
      List<KeyCount> moreKeys, List<Spread> moreSpreads, List<SaltCounts> moreSaltCounts) {
    return withCounts(
        Stream.concat(
                topKeys.stream(), moreKeys.stream().filter(key -> listed(key).isEmpty()).distinct())
            .sorted(Comparator.comparingLong(key -> -key.rows()))
            .toList(),
        Stream.concat(spreads.stream(), moreSpreads.stream()).toList(),
        Stream.concat(saltCounts.stream(), moreSaltCounts.stream()).toList());
  }

  public KeyProfile withTopKeys(List<KeyCount> keys) {
    return withCounts(keys, spreads, saltCounts);
  }

  private KeyProfile withCounts(
      List<KeyCount> keys, List<Spread> newSpreads, List<SaltCounts> newSaltCounts) {
    return new KeyProfile(
        name,
        columns,
        origin,
        size,
        nullRows,
        distinctKeys,
        keys,
        newSpreads,
        newSaltCounts,
        ranks,
        partitions);
  }

  /** A point for each top key, and then those of the long tail. */
  public List<Rank> rankCurve() {
    return Stream.concat(
            IntStream.range(0, topKeys.size())
                .mapToObj(i -> new Rank(i + 1L, topKeys.get(i).rows())),
            ranks.stream().filter(rank -> rank.rank() > topKeys.size()))
        .toList();
  }

  static double leastHotRows(long totalRows, int partitions) {
    return Math.max(
        FEWEST_HOT_ROWS,
        Math.min(HOT_FAIR_SHARES * (double) totalRows / partitions, totalRows * 0.75));
  }
}
