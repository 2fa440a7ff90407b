package skewlab.ui.diagnose;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import skewlab.base.Units;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.TimeLost;
import skewlab.run.Query;
import skewlab.run.Stage;

/**
 * A line in the list of stages.
 *
 * @param heading its query, if it is the first of that query's stages; otherwise empty
 */
record StageEntry(StageDiagnosis stage, String heading) {

  /** The stages that match every word of the filter. Queries are in the order of their worst. */
  static List<StageEntry> listOf(List<StageDiagnosis> worstFirst, String filter, boolean byQuery) {
    List<String> words = List.of(filter.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
    Map<Optional<Query>, List<StageDiagnosis>> groups = new LinkedHashMap<>();
    for (StageDiagnosis stage : worstFirst) {
      if (filter.isBlank() || matches(stage, words)) {
        Query query = byQuery ? stage.stage().query() : null;
        groups.computeIfAbsent(Optional.ofNullable(query), any -> new ArrayList<>()).add(stage);
      }
    }
    List<StageEntry> entries = new ArrayList<>();
    groups.forEach(
        (query, stages) -> {
          String heading =
              byQuery ? query.map(group -> heading(group, stages)).orElse("No job") : "";
          for (int i = 0; i < stages.size(); i++) {
            entries.add(new StageEntry(stages.get(i), i == 0 ? heading : ""));
          }
        });
    return entries;
  }

  private static String heading(Query query, List<StageDiagnosis> stages) {
    long lost =
        stages.stream().flatMap(s -> s.timeLost().stream()).mapToLong(TimeLost::millis).sum();
    return query.label()
        + (lost == 0 ? "" : " · about " + Units.duration((double) lost) + " lost")
        + (query.description().isEmpty() ? "" : " · " + query.description());
  }

  private static boolean matches(StageDiagnosis stage, List<String> words) {
    Query query = stage.stage().query();
    String text =
        String.join(
                " ",
                "stage",
                stage.operation().title(),
                stage.operation().description(),
                stage.verdict().label(),
                stage.verdict().isDataSkew() ? "skew" : "",
                stage.stage().status().name(),
                query == null ? "" : query.description())
            .toLowerCase(Locale.ROOT);
    String id = String.valueOf(stage.stage().id());
    // A number means a stage, or it would match every line number and date.
    return words.stream()
        .allMatch(
            word ->
                word.chars().allMatch(Character::isDigit) ? word.equals(id) : text.contains(word));
  }

  String title() {
    return stage.stage().label() + " · " + stage.operation().title();
  }

  String detail() {
    Stage own = stage.stage();
    int began = stage.partitions().all().length;
    String tasks = Units.counted(stage.partitions().planned(), "task");
    if (own.status() != Stage.Status.SUCCEEDED) {
      return (own.status() == Stage.Status.FAILED ? "Failed at " : "Unfinished at ")
          + Units.whole(began - stage.partitions().open().length)
          + " of "
          + tasks;
    }
    return tasks
        + " · "
        + Units.duration((double) stage.partitions().stageMillis())
        + stage
            .timeLost()
            .map(lost -> " · about " + Units.duration((double) lost.millis()) + " lost")
            .orElse("");
  }
}
