package skewlab.live;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import skewlab.eventlog.Excerpts;

/**
 * An operator's paragraph in a formatted plan.
 *
 * @param remark what its heading has in brackets: its generated code, or what it reuses
 * @param fields such as Arguments, Left keys or Location, in order
 */
record OperatorText(String name, String remark, Map<String, String> fields) {
  private static final Pattern HEADING =
      Pattern.compile("\\((\\d{1,9})\\) (.*?)(?: \\[((?:codegen id|Reuses operator id).*)])?");
  private static final Pattern FIELD =
      Pattern.compile("([A-Z][\\w ]{0,40}?)(?: \\[\\d+])? ?: (.*)");
  private static final Pattern CODEGEN = Pattern.compile("codegen id : (\\d+)");
  private static final Pattern REUSED = Pattern.compile("Reuses operator id: (\\d{1,9})");
  private static final Pattern FILE_SCAN =
      Pattern.compile("Scan (parquet|orc|csv|json|text|avro)\\b");

  /** By their numbers. */
  static Map<Integer, OperatorText> allIn(String plan) {
    Map<Integer, OperatorText> operators = new HashMap<>();
    Map<String, String> fields = new LinkedHashMap<>();
    for (String line : plan.lines().toList()) {
      Matcher heading = HEADING.matcher(line);
      Matcher field = FIELD.matcher(line);
      if (heading.matches()) {
        fields = new LinkedHashMap<>();
        operators.putIfAbsent(
            Integer.valueOf(heading.group(1)),
            new OperatorText(
                heading.group(2).strip(), requireNonNullElse(heading.group(3), ""), fields));
      } else if (field.matches()) {
        fields.putIfAbsent(field.group(1), field.group(2));
      }
    }
    return operators;
  }

  /** Its line as a log has it, which is what the diagnosis reads. The title is the tree's. */
  String line(String title) {
    String rest;
    if (fields.containsKey("Left keys")) {
      String condition = field("Join condition");
      rest =
          " "
              + field("Left keys")
              + ", "
              + field("Right keys")
              + ", "
              + title.substring(title.indexOf(' ') + 1).replace(" Build", ", Build")
              + (condition.isEmpty() || condition.equals("None") ? "" : ", " + condition);
    } else if (fields.containsKey("Functions")) {
      rest = "(keys=" + field("Keys") + ", functions=" + field("Functions") + ")";
    } else if (fields.containsKey("Location")) {
      rest =
          " "
              + field("Output")
              + " Location: "
              + location()
              + Stream.of("PartitionFilters", "PushedFilters", "ReadSchema")
                  .filter(fields::containsKey)
                  .map(key -> ", " + key + ": " + field(key))
                  .collect(joining());
    } else {
      rest =
          Stream.of(
                  name.contains("Scan") ? "Output" : "Arguments",
                  "Condition",
                  "Join condition",
                  "Output")
              .filter(fields::containsKey)
              .findFirst()
              .map(key -> " " + field(key))
              .orElse("");
    }
    return Excerpts.planText(rest.startsWith(" " + name + " ") ? rest : name + rest);
  }

  Map<String, String> metadata() {
    Matcher scan = FILE_SCAN.matcher(name);
    return !fields.containsKey("Location")
        ? Map.of()
        : Map.of(
            "Location",
            Excerpts.planText(location()),
            "ReadSchema",
            Excerpts.planText(field("ReadSchema")),
            "Format",
            scan.lookingAt() ? scan.group(1) : "");
  }

  /** The name under which a stage lists this operator's generated code. */
  Optional<String> codegenScope() {
    return codegenId().map(id -> "WholeStageCodegen (" + id + ")");
  }

  Optional<String> codegenId() {
    return CODEGEN.matcher(remark).results().findFirst().map(id -> id.group(1));
  }

  Optional<Integer> reusedId() {
    return REUSED.matcher(remark).results().findFirst().map(id -> Integer.valueOf(id.group(1)));
  }

  private String location() {
    return field("Location").replaceFirst(" \\[", "[");
  }

  private String field(String key) {
    return fields.getOrDefault(key, "");
  }
}
