package skewlab.diagnosis;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.run.StageInfo;
import skewlab.shuffle.JoinType;

/**
 * What a stage does, in the plan's words and in people's.
 *
 * @param title short, for a list: Join on customer_id
 * @param description fuller: left join of orders and customers on customer_id
 * @param node the plan node that needed the shuffle, or the one to blame; null without a plan
 * @param operator that node's name, if the stage reads a shuffle or a join exploded
 * @param keys the heavy side's key columns
 */
public record StageOperation(
    String title,
    String description,
    @Nullable PlanNode node,
    @Nullable String operator,
    List<String> keys) {

  static StageOperation of(Facts facts, Sides sides, Culprits culprits) {
    Optional<ShuffleInput> heavy = sides.heavy().map(Sides.Side::input);
    if (heavy.isPresent() && !heavy.get().isLocal()) {
      return ofShuffle(heavy.get(), facts.stage.info().partitions() == 1);
    }
    PlanNode exploded = culprits.join();
    if (exploded != null) {
      return ofJoin(exploded, names(Operators.joinKeys(exploded, JoinType.Side.LEFT)));
    }
    List<PlanNode> joins = facts.plan.joinsFromBelow();
    if (heavy.isPresent() && !joins.isEmpty()) {
      return ofJoin(joins.get(0), names(Operators.joinKeys(joins.get(0), JoinType.Side.LEFT)));
    }
    return facts.plan.nodes().stream()
        .filter(Operators::isScan)
        .findFirst()
        .map(scan -> ofScan(scan, facts.plan.nodes().get(0)))
        .orElseGet(() -> ofCallSite(facts.stage.info()));
  }

  private static StageOperation ofShuffle(ShuffleInput input, boolean single) {
    PlanNode node = input.consumer();
    KeyTrace trace = new KeyTrace(input.exchange());
    List<String> keys =
        KeyTrace.written(input.partitioning().keys()).stream().map(trace::text).toList();
    if (input.feedsJoin()) {
      return ofJoin(node, keys);
    }
    String verb = "Repartition";
    if (Operators.isAggregate(node)) {
      verb = "Aggregate";
    } else if (Operators.isWindow(node)) {
      verb = "Window";
    } else if (Operators.isWrite(node)) {
      verb = "Write";
    } else if (node.name().endsWith("Sort")) {
      verb = "Sort";
    } else if (!node.isExchange()) {
      verb = "Group";
    }

    String by = keys.isEmpty() ? single ? " in one task" : "" : " by " + String.join(", ", keys);
    String of =
        trace.source(input.partitioning().keys()).name().map(name -> " of " + name).orElse("");
    return new StageOperation(
        verb + by, verb.toLowerCase(Locale.ROOT) + of + by, node, Operators.plainName(node), keys);
  }

  private static StageOperation ofJoin(PlanNode join, List<String> keys) {
    String on = keys.isEmpty() ? "" : " on " + String.join(", ", keys);
    List<String> tables = new ArrayList<>();
    for (JoinType.Side side : JoinType.Side.values()) {
      new KeyTrace(join.children().get(side == JoinType.Side.LEFT ? 0 : 1))
          .source(Operators.joinKeys(join, side))
          .name()
          .ifPresent(tables::add);
    }
    String of = tables.size() == 2 ? " of " + Words.list(tables, "and") : "";
    return new StageOperation(
        "Join" + on, Operators.joinName(join) + of + on, join, Operators.plainName(join), keys);
  }

  private static StageOperation ofScan(PlanNode scan, PlanNode top) {
    Source source = Source.of(scan, top);
    String name = source.name().orElseGet(() -> kindOfInput(scan));
    return new StageOperation(
        "Scan " + name,
        "scan of " + requireNonNullElse(source.table(), requireNonNullElse(source.path(), name)),
        scan,
        null,
        List.of());
  }

  private static String kindOfInput(PlanNode scan) {
    String kind = scan.name().replaceFirst("\\w*Scan ?", "").replaceFirst("\\(.*", "");
    if (scan.name().contains("InMemory") || scan.name().contains("In-memory")) {
      return "cached data";
    }
    if (scan.name().startsWith("LocalTable")) {
      return "local data";
    }
    return switch (kind) {
      case "Range" -> "a range";
      case "" -> "input";
      default -> kind.startsWith("ExistingRDD") ? "an RDD" : kind;
    };
  }

  /** With no plan there is only the line of the user's code that made the stage. */
  private static StageOperation ofCallSite(StageInfo info) {
    boolean readsFooters =
        info.name().matches("(parquet|orc|load) at .*")
            && info.scopes().equals(List.of("mapPartitions", "parallelize"));
    String name = info.name().isEmpty() ? "Unnamed stage" : info.name();
    return new StageOperation(readsFooters ? "Read schema" : name, name, null, null, List.of());
  }

  private static List<String> names(List<String> printed) {
    return KeyTrace.written(printed).stream().map(PlanText::withoutIds).toList();
  }
}
