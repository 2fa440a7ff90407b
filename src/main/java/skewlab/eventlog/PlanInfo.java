package skewlab.eventlog;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.run.SqlMetric;

/** Turns an event's sparkPlanInfo into plan nodes. */
final class PlanInfo {

  private static final List<String> KEPT_METADATA = List.of("Location", "ReadSchema", "Format");

  private record Unread(JsonNode info, PlanNode parent) {}

  private PlanInfo() {}

  static PlanNode toPlan(JsonNode rootInfo) {
    PlanNode root = node(rootInfo, null);
    Deque<Unread> unread = new ArrayDeque<>();
    addChildren(rootInfo, root, unread);
    while (!unread.isEmpty()) {
      Unread next = unread.remove();
      addChildren(next.info(), node(next.info(), next.parent()), unread);
    }
    return root;
  }

  private static void addChildren(JsonNode info, PlanNode node, Deque<Unread> unread) {
    for (JsonNode child : info.path("children")) {
      unread.add(new Unread(child, node));
    }
  }

  private static PlanNode node(JsonNode info, @Nullable PlanNode parent) {
    long[] ids = new long[info.path("metrics").size()];
    Map<SqlMetric, Long> named = new EnumMap<>(SqlMetric.class);
    Map<String, String> metadata = new HashMap<>();
    int count = 0;
    for (JsonNode metric : info.path("metrics")) {
      long id = metric.path("accumulatorId").asLong(-1);
      ids[count++] = id;
      SqlMetric kept = SqlMetric.named(metric.path("name").asText(""));
      if (kept != null) {
        named.put(kept, id);
      } else if (metric.path("name").asText("").equals("size of files read")) {
        metadata.put(PlanNode.FILES_BYTES_METRIC, String.valueOf(id));
      }
    }

    for (String key : KEPT_METADATA) {
      if (info.path("metadata").has(key)) {
        metadata.put(key, text(info.path("metadata").path(key)));
      }
    }
    return new PlanNode(
        parent, text(info.path("nodeName")), text(info.path("simpleString")), metadata, ids, named);
  }

  private static String text(JsonNode value) {
    return Excerpts.planText(value.asText(""));
  }
}
