package skewlab.live;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skewlab.run.Fragment;
import skewlab.run.PlanNode;

/**
 * A plan from the text that the API gives, which is that of EXPLAIN FORMATTED: a tree of numbered
 * operators, one more for each subquery, and a paragraph for each number.
 */
final class FormattedPlan {
  private static final Pattern TREE_LINE =
      Pattern.compile("([ :+-]*+)(?:\\* )?([^(\\s].*?) \\((\\d{1,9})\\)(?:, .*)?");
  private static final Pattern VERSION_LINE =
      Pattern.compile("([ :+-]*+)== (Final|Current|Initial) Plan ==");

  private static final Pattern WRAPPER =
      Pattern.compile("QueryStage|AdaptiveSparkPlan|Exchange|Execute ");

  /** Reused exchanges within reused exchanges multiply. */
  private static final int MOST_NODES = 50_000;

  /** Generated code is numbered through a plan, so it tells stages apart better than names do. */
  private static final int CODEGEN_WEIGHT = 10;

  private record Line(int id, int column, String title, List<Line> children) {}

  private record Unbuilt(Line line, @Nullable PlanNode parent) {}

  private final Map<Integer, OperatorText> operators;
  private final JoinTotals joinTotals;
  private final Map<Integer, Line> lines = new HashMap<>();
  private final Map<PlanNode, String> codegenScopes = new HashMap<>();
  private final List<Fragment> fragments = new ArrayList<>();

  /** Operators take ids from the counter, which stand in for those of their metrics. */
  FormattedPlan(JsonNode execution, AtomicLong operatorIds) {
    String text = execution.path("planDescription").asText("");
    joinTotals = new JoinTotals(execution);
    operators = OperatorText.allIn(text);
    Map<Integer, Long> ids = new HashMap<>();
    for (Line root : trees(text)) {
      PlanNode built =
          build(root, line -> ids.computeIfAbsent(line.id(), any -> operatorIds.incrementAndGet()));
      fragments.addAll(Fragment.allOf(built));
    }
  }

  private List<Line> trees(String text) {
    List<Line> roots = new ArrayList<>();
    Deque<Line> open = new ArrayDeque<>();
    int skippedFrom = Integer.MAX_VALUE;
    boolean inTree = false;
    for (String each : text.lines().toList()) {
      Matcher version = VERSION_LINE.matcher(each);
      Matcher tree = TREE_LINE.matcher(each);
      if (each.isBlank() || each.equals("== Physical Plan ==") || each.startsWith("Subquery:")) {
        inTree = !each.isBlank();
        open.clear();
        skippedFrom = Integer.MAX_VALUE;
      } else if (inTree && version.matches() && version.end(1) < skippedFrom) {
        skippedFrom = version.group(2).equals("Initial") ? version.end(1) : Integer.MAX_VALUE;
      } else if (inTree && tree.matches() && tree.end(1) < skippedFrom) {
        skippedFrom = Integer.MAX_VALUE;
        Line line =
            new Line(
                Integer.parseInt(tree.group(3)), tree.end(1), tree.group(2), new ArrayList<>());
        while (!open.isEmpty() && open.element().column() >= line.column()) {
          open.pop();
        }
        (open.isEmpty() ? roots : open.element().children()).add(line);
        open.push(line);
        lines.putIfAbsent(line.id(), line);
      }
    }
    return roots;
  }

  private PlanNode build(Line root, ToLongFunction<Line> idOf) {
    Deque<Unbuilt> unbuilt = new ArrayDeque<>(List.of(new Unbuilt(root, null)));
    PlanNode top = null;
    for (int count = 0; !unbuilt.isEmpty() && count < MOST_NODES; count++) {
      Unbuilt next = unbuilt.remove();
      Line line = next.line();
      OperatorText operator =
          operators.getOrDefault(line.id(), new OperatorText(line.title(), "", Map.of()));
      Map<String, String> metadata = new HashMap<>(operator.metadata());
      joinTotals.rowsOutOf(operator).ifPresent(rows -> metadata.put(PlanNode.ROWS_OUT, rows));
      PlanNode node =
          new PlanNode(
              next.parent(),
              operator.name(),
              operator.line(line.title()),
              metadata,
              new long[] {idOf.applyAsLong(line)},
              Map.of());
      operator.codegenScope().ifPresent(scope -> codegenScopes.put(node, scope));
      // As in a log, a reused exchange has the original below it.
      operator
          .reusedId()
          .map(lines::get)
          .ifPresent(original -> unbuilt.add(new Unbuilt(original, node)));
      line.children().forEach(child -> unbuilt.add(new Unbuilt(child, node)));
      top = top == null ? node : top;
    }
    return requireNonNull(top);
  }

  /**
   * The one part that fits a stage best. With a tie there is none.
   *
   * @param reader the part that reads what the stage writes, if that is known
   */
  Optional<Fragment> partRunBy(List<String> scopes, int shufflesRead, @Nullable Fragment reader) {
    Fragment best = null;
    long bestFit = 0;
    boolean tied = false;
    for (Fragment fragment : fragments) {
      long fit = fit(fragment, scopes, shufflesRead);
      // Each subquery numbers its generated code from 1 again, so scans often tie without this.
      PlanNode output = fragment.output();
      if (fit > 0
          && reader != null
          && output != null
          && reader.nodes().stream().anyMatch(output::sharesMetricsWith)) {
        fit++;
      }
      fit = fit * MOST_NODES - unlisted(fragment, scopes);
      if (fit > bestFit) {
        best = fragment;
        bestFit = fit;
        tied = false;
      } else if (fit == bestFit && best != null) {
        tied |= !best.nodes().get(0).sharesMetricsWith(fragment.nodes().get(0));
      }
    }
    return tied ? Optional.empty() : Optional.ofNullable(best);
  }

  private long fit(Fragment fragment, List<String> scopes, int shufflesRead) {
    boolean readsAlike =
        shufflesRead > 0
            && !scopes.isEmpty()
            && fragment.nodes().stream().filter(PlanNode::isShuffle).count() == shufflesRead;
    long generated =
        fragment.nodes().stream()
            .map(codegenScopes::get)
            .filter(Objects::nonNull)
            .distinct()
            .mapToLong(scope -> scopes.contains(scope) ? CODEGEN_WEIGHT : -CODEGEN_WEIGHT)
            .sum();
    return generated
        + (readsAlike ? 1 : 0)
        + fragment.nodes().stream()
            .filter(node -> !node.isExchange())
            .map(PlanNode::name)
            .distinct()
            .filter(scopes::contains)
            .count();
  }

  /**
   * Of two parts that fit alike, a stage did not run the one with operators that it never names.
   */
  private long unlisted(Fragment fragment, List<String> scopes) {
    return fragment.nodes().stream()
        .filter(node -> node.parent() != null && !codegenScopes.containsKey(node))
        .map(PlanNode::name)
        .filter(name -> !scopes.contains(name) && !WRAPPER.matcher(name).find())
        .count();
  }
}
