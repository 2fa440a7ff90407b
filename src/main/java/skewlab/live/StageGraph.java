package skewlab.live;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The operations in a job's stages, and the RDDs that each reads from another. The API has neither,
 * so they come from the DAG on the job's page.
 */
record StageGraph(Map<Integer, List<String>> scopes, Map<Integer, List<Integer>> shuffledRdds) {
  private static final Pattern PART =
      Pattern.compile(
          "stage-id=\"(?<stage>\\d{1,9})\"|label=&quot;(?<scope>[^\\n"
              + "]{0,999}?)&quot;;|class=\"incoming-edge\">(?<rdd>\\d{1,9}),");

  static Optional<StageGraph> onPage(String html) {
    StageGraph graph = new StageGraph(new HashMap<>(), new HashMap<>());
    List<String> scopes = new ArrayList<>();
    List<Integer> rdds = new ArrayList<>();
    for (Matcher part = PART.matcher(html); part.find(); ) {
      String scope = part.group("scope");
      if (part.group("stage") != null) {
        scopes = new ArrayList<>();
        rdds = new ArrayList<>();
        graph.scopes.put(Integer.valueOf(part.group("stage")), scopes);
        graph.shuffledRdds.put(Integer.valueOf(part.group("stage")), rdds);
      } else if (scope == null) {
        rdds.add(Integer.valueOf(part.group("rdd")));
      } else if (!scope.matches("Stage \\d+.*") && !scopes.contains(scope.strip())) {
        // A log lists them from the last to the first.
        scopes.add(0, scope.strip());
      }
    }
    return graph.scopes.isEmpty() ? Optional.empty() : Optional.of(graph);
  }

  /**
   * With no page: if all of a job's other stages read no shuffle, its last stage reads them all.
   */
  static StageGraph inferred(Job job, List<JsonNode> listed) {
    int last = job.stageIds().stream().max(Comparator.naturalOrder()).orElse(-1);
    List<Integer> rdds = new ArrayList<>();
    for (int id : job.stageIds()) {
      listed.stream()
          .filter(stage -> id != last && stage.path("stageId").asInt() == id)
          .map(WatchedStage::resultRddOf)
          .filter(
              rdd ->
                  listed.stream()
                      .anyMatch(
                          stage ->
                              WatchedStage.resultRddOf(stage) == rdd && wroteWithoutReading(stage)))
          .findFirst()
          .ifPresent(rdds::add);
    }
    return new StageGraph(
        Map.of(), rdds.size() == job.stageIds().size() - 1 ? Map.of(last, rdds) : Map.of());
  }

  private static boolean wroteWithoutReading(JsonNode stage) {
    return stage.path("status").asText().equals("COMPLETE")
        && stage.path("shuffleReadBytes").asLong() == 0;
  }
}
