package skewlab.diagnosis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.run.Settings;
import skewlab.shuffle.JoinType;

/** The heavy side of a stage that reads by hash, with its keys traced to their source. */
final class HashShuffle {
  private static final Pattern DISTINCT = Pattern.compile("\\(distinct ");

  private static final Pattern PERCENTILE = Pattern.compile("\\b(percentile|median|mode)\\(");
  private static final Pattern UNORDERED =
      Pattern.compile("(?s)(?!.*\\b(ASC|DESC)\\b).*windowspecdefinition.*");
  private static final int MOST_HANDED_ON = 20;

  private final Facts facts;
  private final Sides sides;
  private final Culprits culprits;
  private final Sides.Side heavy;
  private final ShuffleContext.Input heavyInput;
  private final ShuffleContext.@Nullable Input otherInput;
  private final List<Boolean> nullSafe = new ArrayList<>();
  private final @Nullable JoinType joinType;
  private final @Nullable HotSpots spots;

  private HashShuffle(Facts facts, Sides sides, Sides.Side heavy, Judgement judgement) {
    this.facts = facts;
    this.sides = sides;
    this.heavy = heavy;
    culprits = judgement.culprits();
    ShuffleInput input = heavy.input();
    joinType = input.feedsJoin() ? Operators.joinType(input.consumer()) : null;
    otherInput = sides.opposite(heavy).map(side -> traced(side, null)).orElse(null);
    heavyInput = traced(heavy, otherInput);
    List<String> printed = input.partitioning().keys();
    for (int i = 0; i < printed.size(); i++) {
      boolean pair = KeyTrace.isNullSafePair(printed, i);
      nullSafe.add(pair);
      i += pair ? 1 : 0;
    }
    spots = judgement.finding().verdict().isDataSkew() ? HotSpots.of(facts, input, culprits) : null;
  }

  /** Empty too if Spark cut the list of keys short, since it then cannot be hashed. */
  static Optional<HashShuffle> of(Facts facts, Sides sides, Judgement judgement) {
    return sides
        .heavy()
        .filter(side -> side.input().isByHash() && side.input().partitioning().count() > 0)
        .filter(side -> !side.input().partitioning().keys().isEmpty())
        .filter(side -> !side.input().exchange().text().contains(" more fields"))
        .map(side -> new HashShuffle(facts, sides, side, judgement));
  }

  /** Both sides of a join are hashed as one type, so either can give it. */
  private static ShuffleContext.Input traced(
      Sides.Side side, ShuffleContext.@Nullable Input other) {
    KeyTrace trace = new KeyTrace(side.input().exchange());
    List<String> printed = KeyTrace.written(side.input().partitioning().keys());
    List<Key> keys = new ArrayList<>();
    for (int i = 0; i < printed.size(); i++) {
      Key key = trace.key(printed.get(i));
      boolean borrow = key.type() == null && other != null && other.keys().size() == printed.size();
      keys.add(
          borrow
              ? new Key(key.text(), key.sql(), requireNonNull(other).keys().get(i).type())
              : key);
    }
    Lineage.Written written = side.written();
    return new ShuffleContext.Input(
        List.copyOf(keys),
        trace.source(printed),
        side.total(),
        written == null ? 0 : written.mapTasks());
  }

  Optional<KeyHint> keyHint() {
    return Optional.ofNullable(spots)
        .map(
            known ->
                new KeyHint(
                    heavyInput.keys(),
                    nullSafe,
                    mayBeNull(),
                    heavy.input().partitioning().count(),
                    known,
                    facts.application));
  }

  /** Null keys match nothing under =, so they cannot make a join explode. */
  private boolean mayBeNull() {
    KeyTrace trace = new KeyTrace(heavy.input().exchange());
    return nullSafe.contains(true)
        || (culprits.join() == null
            && heavy.input().partitioning().keys().stream().noneMatch(trace::dropsNulls));
  }

  ShuffleContext context() {
    Settings settings = facts.stage.settings();
    boolean aqeOn = AqeReview.isOn(facts);
    long broadcast = settings.bytes("spark.sql.autoBroadcastJoinThreshold", 10L << 20);
    Partitions partitions = facts.partitions;
    boolean timed = !culprits.rows().isEmpty() && facts.tasks.isMeasured(culprits.worst());
    return new ShuffleContext(
        kind(),
        joinType,
        heavy.input().side(),
        nullSafe.contains(true),
        heavy.input().partitioning().count(),
        heavyInput,
        otherInput,
        hot(),
        heavy.median(),
        facts.aqeSettings(),
        AqeReview.of(facts, sides),
        aqeOn
            ? settings.bytes("spark.sql.adaptive.autoBroadcastJoinThreshold", broadcast)
            : broadcast,
        Cores.of(partitions),
        timed
            ? new ShuffleContext.Times(
                partitions.millis(culprits.worst()),
                facts.typical.millis(),
                sides.medianTask(heavy.input()))
            : null);
  }

  private List<ShuffleContext.Hot> hot() {
    List<Integer> numbers = spots == null ? List.of() : spots.numbers();
    Optional<KeyHint> hint = keyHint();
    int count =
        culprits.unfinishedLoad() != null
            ? 1
            : Math.max(1, Math.min(MOST_HANDED_ON, culprits.rows().size()));
    return IntStream.range(0, count)
        .mapToObj(
            rank ->
                new ShuffleContext.Hot(
                    rank == 0
                        ? heavy.hot()
                        : sides.readFrom(heavy.input()).apply(culprits.rows().get(rank)),
                    rank < numbers.size() ? numbers.get(rank) : null,
                    hint.flatMap(known -> known.suspectAt(rank)).orElse(null)))
        .toList();
  }

  private ShuffleContext.Kind kind() {
    PlanNode node = heavy.input().consumer();
    if (joinType != null) {
      return ShuffleContext.Kind.JOIN;
    }
    if (Operators.isAggregate(node)) {
      if (Operators.collects(node)) {
        return PERCENTILE.matcher(node.text()).find()
            ? ShuffleContext.Kind.PERCENTILE
            : ShuffleContext.Kind.COLLECT;
      }
      return facts.plan.nodes().stream().anyMatch(each -> DISTINCT.matcher(each.text()).find())
          ? ShuffleContext.Kind.COUNT_DISTINCT
          : ShuffleContext.Kind.AGGREGATE;
    }
    if (Operators.isWindow(node)) {
      return UNORDERED.matcher(node.text()).matches()
          ? ShuffleContext.Kind.WINDOW_TOTAL
          : ShuffleContext.Kind.WINDOW;
    }
    return Operators.isWrite(node) ? ShuffleContext.Kind.WRITE : ShuffleContext.Kind.OTHER;
  }

  /** Which input of a join is to blame. */
  Optional<String> heavySideSentence(boolean measured) {
    if (!heavy.input().feedsJoin() || culprits.join() != null) {
      return Optional.empty();
    }
    Source source = heavyInput.source();
    String where = source.table() != null ? source.table() : source.path();
    String side =
        heavy.input().side().name().toLowerCase(Locale.ROOT)
            + (where == null ? "" : " (" + where + ")");
    return Optional.of(
        measured
            ? "The heavy side is the " + side + ", with " + heavy.hot() + " in that partition."
            : "The heavy side is assumed to be the larger, the "
                + side
                + ": this "
                + facts.origin().noun()
                + " has no sizes by side.");
  }
}
