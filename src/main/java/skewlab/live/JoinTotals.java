package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import skewlab.run.SqlMetric;

/** The rows that each of a query's joins made in all. The API has them once the query has ended. */
final class JoinTotals {
  private final List<JsonNode> joins;

  JoinTotals(JsonNode execution) {
    joins =
        execution
            .path("nodes")
            .valueStream()
            .filter(node -> node.path("nodeName").asText().contains("Join"))
            .toList();
  }

  static boolean areYetToCome(JsonNode execution) {
    List<JsonNode> joins = new JoinTotals(execution).joins;
    return !joins.isEmpty()
        && execution.path("nodes").valueStream().allMatch(node -> node.path("metrics").isEmpty());
  }

  /**
   * The API numbers nodes in another way than the plan's text, so a join must be the only one like
   * it.
   */
  Optional<String> rowsOutOf(OperatorText operator) {
    List<JsonNode> alike =
        joins.stream()
            .filter(node -> node.path("nodeName").asText().equals(operator.name()))
            .filter(
                node ->
                    node.path("wholeStageCodegenId")
                        .asText("")
                        .equals(operator.codegenId().orElse("")))
            .toList();
    return alike.size() != 1
        ? Optional.empty()
        : alike
            .get(0)
            .path("metrics")
            .valueStream()
            .filter(
                metric -> metric.path("name").asText().equals(SqlMetric.OUTPUT_ROWS.sparkName()))
            .map(metric -> metric.path("value").asText().replace(",", ""))
            .filter(rows -> rows.matches("\\d{1,18}"))
            .findFirst();
  }
}
