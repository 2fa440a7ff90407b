package skewlab.eventlog;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import skewlab.run.Settings;

/** Builds the tree of an event, without the bulky fields that nothing reads. */
final class JsonTree {
  private static final Set<String> SKIPPED =
      Set.of(
          "physicalPlanDescription",
          "details",
          "Details",
          "Stage Infos",
          "Storage Level",
          "Callsite",
          "Classpath Entries",
          "Hadoop Properties",
          "System Properties",
          "Value",
          "Internal",
          "Count Failed Values",
          "Metadata",
          "Barrier",
          "DeterministicLevel",
          "Number of Cached Partitions",
          "Memory Size",
          "Disk Size");

  /** Its value is a {@link POJONode} that holds the plan's root. */
  static final String PLAN = "sparkPlanInfo";

  private JsonTree() {}

  /** Reads the remaining fields of the open object. */
  static JsonNode ofRemainingFields(JsonParser json) throws IOException {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    ObjectNode root = nodes.objectNode();
    Deque<JsonNode> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      JsonToken token = json.nextToken();
      String field = "";
      if (token == JsonToken.FIELD_NAME) {
        field = json.currentName();
        token = json.nextToken();
      }
      if (token.isStructEnd()) {
        open.pop();
      } else if (isSkipped(field)) {
        json.skipChildren();
      } else {
        JsonNode value =
            switch (token) {
              case START_OBJECT ->
                  field.equals(PLAN) ? nodes.pojoNode(PlanInfo.read(json)) : nodes.objectNode();
              case START_ARRAY -> nodes.arrayNode();
              case VALUE_STRING -> nodes.textNode(json.getText());
              case VALUE_NUMBER_INT ->
                  json.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                      ? nodes.nullNode()
                      : nodes.numberNode(json.getLongValue());
              case VALUE_NUMBER_FLOAT -> nodes.numberNode(json.getDoubleValue());
              default -> nodes.nullNode();
            };
        if (open.element() instanceof ObjectNode object) {
          object.set(field, value);
        } else {
          ((ArrayNode) open.element()).add(value);
        }
        if (value.isContainerNode()) {
          open.push(value);
        }
      }
    }
    return root;
  }

  /** Null unless the parser is at the start of an object that has a field. */
  static @Nullable String firstField(JsonParser json) throws IOException {
    return json.isExpectedStartObjectToken() ? json.nextFieldName() : null;
  }

  static void skipRemainingFields(JsonParser json) throws IOException {
    while (json.nextFieldName() != null) {
      json.nextToken();
      json.skipChildren();
    }
  }

  private static boolean isSkipped(String field) {
    return field.startsWith("spark.")
        ? !Settings.isKept(field)
            && !field.equals(RunEvents.EXECUTION_ID)
            && !field.equals(RunEvents.JOB_DESCRIPTION)
        : SKIPPED.contains(field);
  }
}
