package skewlab.diagnosis;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.shuffle.JoinType;

/** Tells plan nodes apart by name, allowing for Photon's and the GPU's prefixes. */
final class Operators {
  private static final Pattern JOIN_TYPE =
      Pattern.compile("\\b(Inner|Cross|LeftOuter|RightOuter|FullOuter|LeftSemi|LeftAnti)\\b");
  private static final Pattern COLLECTS =
      Pattern.compile("\\b(collect_list|collect_set|percentile|median|mode|listagg)\\(");
  private static final Pattern WRITE =
      Pattern.compile(
          "InsertInto|AppendData|Overwrite|WriteTo|ReplaceData|WriteDelta|AsSelect|WriteFiles"
              + "|SaveIntoDataSource|Writer");

  private Operators() {}

  /** Without AQE's (skew=true). */
  static String plainName(PlanNode node) {
    return node.name().replace("(skew=true)", "");
  }

  static boolean isJoin(PlanNode node) {
    return (node.name().contains("Join") || node.name().equals("CartesianProduct"))
        && node.children().size() >= 2;
  }

  static boolean isShuffledJoin(PlanNode node) {
    return isJoin(node) && (node.name().contains("SortMerge") || node.name().contains("Shuffled"));
  }

  /** Null for an existence join, which the optimiser makes for a subquery under OR. */
  static @Nullable JoinType joinType(PlanNode join) {
    Matcher type = JOIN_TYPE.matcher(join.text());
    if (join.text().contains("ExistenceJoin") || !type.find()) {
      return null;
    }
    return switch (type.group(1)) {
      case "LeftOuter" -> JoinType.LEFT_OUTER;
      case "RightOuter" -> JoinType.RIGHT_OUTER;
      case "FullOuter" -> JoinType.FULL_OUTER;
      case "LeftSemi" -> JoinType.LEFT_SEMI;
      case "LeftAnti" -> JoinType.LEFT_ANTI;
      default -> JoinType.INNER;
    };
  }

  /** "left join". */
  static String joinName(PlanNode join) {
    JoinType type = joinType(join);
    if (type == null) {
      return "join";
    }
    return switch (type) {
      case INNER -> "inner join";
      case LEFT_OUTER -> "left join";
      case RIGHT_OUTER -> "right join";
      case FULL_OUTER -> "full outer join";
      case LEFT_SEMI -> "semi join";
      case LEFT_ANTI -> "anti join";
    };
  }

  /** The keys of one side, as printed: the first list is the left's and the second the right's. */
  static List<String> joinKeys(PlanNode join, JoinType.Side side) {
    String text = join.text();
    int open =
        side == JoinType.Side.LEFT ? text.indexOf('[') : text.indexOf("], [") + "], ".length();
    return text.contains("], [") ? PlanText.itemsAt(text, open) : List.of();
  }

  static boolean isAggregate(PlanNode node) {
    return node.name().contains("Aggregate") || node.name().endsWith("Agg");
  }

  /** Whether it only combines rows ahead of a shuffle, and so does not care how they are placed. */
  static boolean isMapSide(PlanNode aggregate) {
    List<String> functions = PlanText.listAfter("functions=", aggregate.text());
    if (!functions.isEmpty()) {
      return functions.stream().allMatch(function -> function.startsWith("partial_"));
    }
    // A plain distinct prints its halves alike. The final one has another below it or reads a
    // shuffle.
    PlanNode below = aggregate;
    do {
      below = below.children().isEmpty() ? null : below.children().get(0);
    } while (below != null && isPlumbing(below));
    return below == null || !(below.isShuffle() || isAggregate(below));
  }

  static boolean collects(PlanNode aggregate) {
    return COLLECTS.matcher(aggregate.text()).find();
  }

  static boolean isWindow(PlanNode node) {
    return node.name().contains("Window") && !node.name().contains("GroupLimit");
  }

  static boolean isWrite(PlanNode node) {
    return WRITE.matcher(node.name()).find();
  }

  static boolean isScan(PlanNode node) {
    return node.name().contains("Scan") || node.name().equals("Range");
  }

  /** Whether it relies on each key's rows being in one task. */
  static boolean needsKeysTogether(PlanNode node) {
    return isShuffledJoin(node)
        || isWindow(node)
        || (isAggregate(node) && !isMapSide(node))
        || node.name().contains("MapGroups")
        || node.name().contains("CoGroup");
  }

  /** Nodes that change no rows. */
  static boolean isPlumbing(PlanNode node) {
    String name = node.name();
    return name.startsWith("WholeStageCodegen")
        || name.equals("InputAdapter")
        || name.equals("AdaptiveSparkPlan")
        || name.equals("ReusedExchange")
        || name.endsWith("Stage")
        || name.endsWith("Sort")
        || name.endsWith("ExchangeSource")
        || name.contains("ShuffleRead")
        || name.contains("ColumnarToRow")
        || name.contains("RowToColumnar")
        || name.contains("ShuffleCoalesce")
        || name.contains("CoalesceBatches");
  }
}
