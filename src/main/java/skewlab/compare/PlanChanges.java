package skewlab.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import skewlab.diagnosis.PlanText;
import skewlab.run.Fragment;
import skewlab.run.PlanNode;
import skewlab.run.Stage;

/** The operators that one stage has and its partner lacks. */
final class PlanChanges {
  private static final int LONGEST_LINE = 140;

  private PlanChanges() {}

  static List<String> between(Stage before, Stage after) {
    List<String> removed = lines(before);
    List<String> added = lines(after);
    removed.removeIf(added::remove);
    return Stream.concat(
            removed.stream().map(line -> "Removed: " + line),
            added.stream().map(line -> "Added: " + line))
        .toList();
  }

  /** The same for every way of joining or aggregating. */
  static String family(PlanNode node) {
    return Stream.of("Join", "Aggregate", "Scan", "Exchange")
        .filter(node.name()::contains)
        .findFirst()
        .orElse(isWrapper(node) || node.name().contains("ShuffleRead") ? "" : node.name());
  }

  private static List<String> lines(Stage stage) {
    Fragment fragment = stage.fragment();
    Stream<String> lines =
        fragment == null
            ? stage.info().scopes().stream()
            : fragment.nodes().stream().filter(node -> !isWrapper(node)).map(PlanChanges::line);
    return lines.collect(Collectors.toCollection(ArrayList::new));
  }

  /** A scan's line has its path, which differs from day to day. */
  private static String line(PlanNode node) {
    String text =
        node.children().isEmpty()
            ? node.name()
            : PlanText.withoutIds(node.text()).replaceFirst(", \\[(plan_)?id=#?\\d*]", "");
    return text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "…" : text;
  }

  private static boolean isWrapper(PlanNode node) {
    return node.name().matches("WholeStageCodegen.*|InputAdapter|AdaptiveSparkPlan|.*QueryStage");
  }
}
