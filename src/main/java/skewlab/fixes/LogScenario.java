package skewlab.fixes;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import skewlab.base.BadInputException;
import skewlab.diagnosis.AqeReason;
import skewlab.diagnosis.Load;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.Source;
import skewlab.diagnosis.Suspect;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.shuffle.JoinType;
import skewlab.shuffle.KeyHash;
import skewlab.shuffle.Murmur3;
import skewlab.shuffle.SqlText;

/** Makes a scenario from a log alone: each hot partition's excess stands for one key. */
public final class LogScenario {
  private final ShuffleContext shuffle;
  private final ShuffleContext.Input heavy;
  private final List<String> cautions = new ArrayList<>();

  /** Collected lists are skewed in bytes while their records look even, and Photon logs no rows. */
  private final boolean byBytes;

  private final long totalRows;

  private LogScenario(ShuffleContext shuffle) {
    this.shuffle = shuffle;
    heavy = shuffle.heavy();
    byBytes = shuffle.hot().get(0).load().rows() <= 2 * shuffle.median().rows();
    totalRows =
        Math.max(
            1,
            heavy.total().rows() > 0
                ? heavy.total().rows()
                : heavy.total().bytes() / KeyProfile.Size.ASSUMED_ROW_BYTES);
  }

  public static Scenario of(ShuffleContext shuffle) {
    return new LogScenario(shuffle).build();
  }

  /** The heavy side's files, if the log names all of them and they are on this computer. */
  public static Optional<DataSource> localData(
      ShuffleContext shuffle, UnaryOperator<String> reveal) {
    Source source = shuffle.heavy().source();
    String path = source.path() == null ? null : reveal.apply(source.path());
    // After file:// comes a host, which is never contacted on a log's word.
    if (path == null || !source.pathIsWhole() || !path.matches("file:(//)?/[^/\\\\].*")) {
      return Optional.empty();
    }
    try {
      return Optional.of(DataSource.ofPath(new File(path.replaceFirst("file:(//)?", "")).toPath()));
    } catch (BadInputException | InvalidPathException notHere) {
      return Optional.empty();
    }
  }

  private Scenario build() {
    List<Field> keys = fields(heavy);
    KeyProfile.Size size = KeyProfile.Size.ofBytes(totalRows, heavy.total().bytes());
    KeyProfile profile =
        KeyProfile.estimated(
            heavy.source().name().orElse("data"),
            keys,
            KeyProfile.Origin.LOG,
            heavy.mapTasks() > 0 ? size.withMapTasks(heavy.mapTasks()) : size,
            hotKeys(keys));
    Operation operation = operation();
    Job job =
        Job.of(operation, shuffle.partitions(), profile)
            .with(otherSide(keys))
            .with(environment(operation));
    if (heavy.source().filtered() || heavy.source().reshaped()) {
      cautions.add(
          "The job "
              + (heavy.source().reshaped() ? "joins or regroups" : "filters")
              + " these rows before the shuffle, so its keys' shares may differ from the table's.");
    }
    if (reason(AqeReason.Kind.SPLIT).isPresent()) {
      cautions.add("AQE already split this join, so the hot partition may be larger than shown.");
    }
    return new Scenario(
        profile, job, shuffle.aqeSettings(), null, List.of(), null, null, List.copyOf(cautions));
  }

  private List<KeyCount> hotKeys(List<Field> keys) {
    List<KeyCount> counts = new ArrayList<>();
    long left = totalRows;
    for (ShuffleContext.Hot hot : shuffle.hot()) {
      long excess = Math.min(left, Math.round(rows(hot.load()) - rows(shuffle.median())));
      if (excess > 0 || counts.isEmpty()) {
        counts.add(keyOf(hot, keys, Math.max(1, excess), counts.size()));
        left -= Math.max(1, excess);
      }
    }
    counts.sort(Comparator.comparingLong(key -> -key.rows()));
    return List.copyOf(counts);
  }

  private KeyCount keyOf(ShuffleContext.Hot hot, List<Field> keys, long rows, int rank) {
    Suspect suspect = hot.suspect();
    if (suspect == null) {
      // A partition's number is itself a hash that lands there.
      int anywhere = (int) ((rank + 1L) * shuffle.partitions() / (shuffle.hot().size() + 1));
      return new KeyCount(KeyValue.UNNAMED, rows, requireNonNullElse(hot.partition(), anywhere));
    }
    return suspect.value() == null
        ? new KeyCount(KeyValue.allNull(keys.size()), rows, Murmur3.SEED)
        : new KeyCount(
            KeyValue.of(suspect.value()),
            rows,
            KeyHash.hash(suspect.value(), keys.get(0).type(), false, Murmur3.SEED));
  }

  private double rows(Load load) {
    return byBytes
        ? totalRows * (load.bytes() / (double) Math.max(1, heavy.total().bytes()))
        : (double) load.rows();
  }

  private Operation operation() {
    return switch (shuffle.kind()) {
      case JOIN -> join(requireNonNull(shuffle.joinType()));
      case COLLECT -> Operation.COLLECT_LIST;
      case PERCENTILE -> Operation.PERCENTILE;
      case WINDOW -> Operation.WINDOW;
      case WINDOW_TOTAL -> Operation.WINDOW_TOTAL;
      case WRITE -> Operation.WRITE;
      // What a log shows of an aggregate is already combined, and must not be combined again.
      case AGGREGATE, COUNT_DISTINCT, OTHER ->
          unsupported(
              "The log shows no operation that has a rewrite here. If the job has one, choose it.");
    };
  }

  /** The lab's own side is a join's left, so a join that is heavy on the right is mirrored. */
  private Operation join(JoinType type) {
    boolean left = shuffle.heavySide() == JoinType.Side.LEFT;
    if (!left && (type == JoinType.LEFT_SEMI || type == JoinType.LEFT_ANTI)) {
      return unsupported(
          "The heavy side is the subquery, of which only the keys count: make it distinct before"
              + " the join.");
    }
    if (!left) {
      cautions.add("The heavy side is on the right in the job, and on the left in the code here.");
    }
    Operation plain =
        switch (type) {
          case INNER -> Operation.INNER_JOIN;
          case LEFT_OUTER -> left ? Operation.LEFT_JOIN : Operation.RIGHT_JOIN;
          case RIGHT_OUTER -> left ? Operation.RIGHT_JOIN : Operation.LEFT_JOIN;
          case FULL_OUTER -> Operation.FULL_JOIN;
          case LEFT_SEMI -> Operation.SEMI_JOIN;
          case LEFT_ANTI -> Operation.ANTI_JOIN;
        };
    if (!shuffle.nullSafe()) {
      return plain;
    }
    return switch (plain) {
      case INNER_JOIN -> Operation.NULL_SAFE_JOIN;
      case LEFT_JOIN -> Operation.NULL_SAFE_LEFT_JOIN;
      default -> unsupported("The lab has rewrites only for inner and left joins on <=>.");
    };
  }

  private Operation unsupported(String caution) {
    cautions.add(caution);
    return Operation.WHOLE_GROUPS;
  }

  private OtherSide otherSide(List<Field> keys) {
    ShuffleContext.Input other = shuffle.other();
    if (other == null || other.keys().size() != keys.size()) {
      return OtherSide.unseen(keys);
    }
    return new OtherSide(
        other.source().name().orElse("other"),
        fields(other),
        other.total().rows(),
        other.total().bytes(),
        null,
        Map.of());
  }

  private Job.Environment environment(Operation operation) {
    ShuffleContext.Times times = shuffle.times();
    return new Job.Environment(
        Math.max(1, shuffle.cores()),
        shuffle.broadcastThresholdBytes(),
        reason(AqeReason.Kind.EXTRA_SHUFFLE).isPresent(),
        true,
        Optional.ofNullable(times)
            .flatMap(
                known ->
                    TaskTimes.through(
                        operation,
                        rows(known.medianTask()),
                        (double) known.medianMillis(),
                        rows(shuffle.hot().get(0).load()),
                        (double) known.hotMillis())),
        reason(AqeReason.Kind.PLAN_SHAPE));
  }

  private Optional<String> reason(AqeReason.Kind kind) {
    return shuffle.aqe().stream()
        .filter(each -> each.kind() == kind)
        .map(AqeReason::text)
        .findFirst();
  }

  private static List<Field> fields(ShuffleContext.Input input) {
    return input.keys().stream()
        .map(
            key -> {
              String type = requireNonNullElse(key.type(), "").toUpperCase(Locale.ROOT);
              String sql = key.sql();
              return sql == null || sql.equals(SqlText.identifier(key.text()))
                  ? Field.column(key.text(), type)
                  : new Field(sql, type, true);
            })
        .toList();
  }
}
