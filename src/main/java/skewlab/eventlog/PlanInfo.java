package skewlab.eventlog;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skewlab.run.PlanNode;
import skewlab.run.SqlMetric;

/**
 * Reads an event's sparkPlanInfo. Plans can be most of a log, so no tree is built, and they nest
 * too deeply for recursion.
 */
final class PlanInfo {
  private static final List<String> KEPT_METADATA = List.of("Location", "ReadSchema", "Format");

  private final @Nullable PlanInfo parent;
  private final Map<SqlMetric, Long> named = new EnumMap<>(SqlMetric.class);
  private final Map<String, String> metadata = new HashMap<>();
  private long[] metricIds = {};
  private int metricCount;
  private String name = "";
  private String text = "";
  private @Nullable PlanNode node;

  private PlanInfo(@Nullable PlanInfo parent) {
    this.parent = parent;
  }

  /** The parser has just opened the plan's object. */
  static PlanNode read(JsonParser json) throws IOException {
    // A node's metrics follow its children, and a parent must be made first.
    List<PlanInfo> parentsFirst = new ArrayList<>(List.of(new PlanInfo(null)));
    for (PlanInfo open = parentsFirst.get(0); open != null; ) {
      switch (json.nextToken()) {
        case FIELD_NAME -> open.readField(json);
        case START_OBJECT -> {
          open = new PlanInfo(open);
          parentsFirst.add(open);
        }
        case END_OBJECT -> open = open.parent;
        default -> json.skipChildren();
      }
    }
    for (PlanInfo info : parentsFirst) {
      info.node =
          new PlanNode(
              info.parent == null ? null : info.parent.node,
              info.name,
              info.text,
              info.metadata,
              Arrays.copyOf(info.metricIds, info.metricCount),
              info.named);
    }
    return requireNonNull(parentsFirst.get(0).node);
  }

  /** Leaves the list of children open. */
  private void readField(JsonParser json) throws IOException {
    String field = json.currentName();
    boolean isList = json.nextToken() == JsonToken.START_ARRAY;
    if (isList && field.equals("children")) {
      return;
    }
    switch (field) {
      case "nodeName" -> name = text(json);
      case "simpleString" -> text = text(json);
      case "metadata" -> readMetadata(json);
      case "metrics" -> {
        while (isList && json.nextToken() != JsonToken.END_ARRAY) {
          readMetric(json);
        }
      }
      default -> {}
    }
    json.skipChildren();
  }

  private void readMetadata(JsonParser json) throws IOException {
    for (String key = JsonTree.firstField(json); key != null; key = json.nextFieldName()) {
      json.nextToken();
      if (KEPT_METADATA.contains(key)) {
        metadata.put(key, text(json));
      }
      json.skipChildren();
    }
  }

  private void readMetric(JsonParser json) throws IOException {
    long id = -1;
    String metric = "";
    for (String field = JsonTree.firstField(json); field != null; field = json.nextFieldName()) {
      json.nextToken();
      switch (field) {
        case "accumulatorId" -> id = json.getValueAsLong(-1);
        case "name" -> metric = json.getValueAsString("");
        default -> {}
      }
      json.skipChildren();
    }
    json.skipChildren();
    if (metricCount == metricIds.length) {
      metricIds = Arrays.copyOf(metricIds, 2 * metricCount + 8);
    }
    metricIds[metricCount++] = id;
    SqlMetric kept = SqlMetric.named(metric);
    if (kept != null) {
      named.put(kept, id);
    } else if (metric.equals("size of files read")) {
      metadata.put(PlanNode.FILES_BYTES_METRIC, String.valueOf(id));
    }
  }

  private static String text(JsonParser json) throws IOException {
    return Excerpts.planText(json.getValueAsString(""));
  }
}
