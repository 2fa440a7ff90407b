package skewlab.run;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A run as plain data, for a file. docs/files.md has the format.
 *
 * @param nodes all plans' nodes, parents first, to which the rest refer by position
 */
public record SavedRun(
    Application application, List<String> warnings, List<Node> nodes, List<SavedStage> stages) {
  /** A root's parent is -1. */
  public record Node(
      int parent,
      String name,
      String text,
      Map<String, String> metadata,
      List<Long> metricIds,
      Map<SqlMetric, Long> namedMetricIds) {}

  /** With no plan, the root and the output are -1. */
  public record SavedStage(
      StageInfo info,
      Stage.Status status,
      @Nullable Query query,
      Settings settings,
      int clusterCores,
      int planRoot,
      List<Integer> planNodes,
      int planOutput,
      SavedTasks tasks) {}

  /** Each list has an entry for each task, but {@code places}, to which {@code place} refers. */
  public record SavedTasks(
      List<TaskState> state,
      List<Place> places,
      List<Integer> place,
      Map<TaskField, long[]> fields,
      Map<Long, long[]> sqlMetrics,
      List<Integer> withoutSqlMetrics,
      Map<Integer, String> errors) {}

  /**
   * These stages, with their other attempts and those that wrote what they read, which judging
   * needs.
   */
  public static SavedRun of(Run run, Predicate<Stage> wanted) {
    List<Stage> chosen = run.stages().stream().filter(wanted).toList();
    Set<Integer> ids = chosen.stream().map(Stage::id).collect(Collectors.toSet());
    Set<Integer> read =
        chosen.stream()
            .flatMap(stage -> stage.info().shuffledRdds().stream())
            .collect(Collectors.toSet());
    List<Node> nodes = new ArrayList<>();
    IdentityHashMap<PlanNode, Integer> positions = new IdentityHashMap<>();
    List<SavedStage> stages = new ArrayList<>();
    for (Stage stage : run.stages()) {
      if (ids.contains(stage.id()) || read.contains(stage.info().resultRdd())) {
        Fragment plan = stage.fragment();
        if (plan != null && !positions.containsKey(plan.planRoot())) {
          for (PlanNode node : plan.planRoot().walk(any -> true)) {
            positions.put(node, nodes.size());
            nodes.add(node.saved(positions.getOrDefault(node.parent(), -1)));
          }
        }
        stages.add(
            new SavedStage(
                stage.info(),
                stage.status(),
                stage.query(),
                stage.settings(),
                stage.clusterCores(),
                plan == null ? -1 : positions.getOrDefault(plan.planRoot(), -1),
                plan == null ? List.of() : plan.nodes().stream().map(positions::get).toList(),
                plan == null ? -1 : positions.getOrDefault(plan.output(), -1),
                saved(stage.tasks())));
      }
    }
    return new SavedRun(run.application(), run.warnings(), nodes, stages);
  }

  public Run toRun() {
    List<PlanNode> plan = new ArrayList<>();
    for (Node node : nodes) {
      plan.add(
          new PlanNode(
              node.parent < 0 ? null : plan.get(node.parent),
              node.name,
              node.text,
              node.metadata,
              node.metricIds.stream().mapToLong(id -> id).toArray(),
              node.namedMetricIds));
    }
    return new Run(
        application,
        stages.stream()
            .map(
                stage ->
                    new Stage(
                        stage.info,
                        stage.status,
                        stage.query,
                        stage.planRoot < 0
                            ? null
                            : new Fragment(
                                plan.get(stage.planRoot),
                                stage.planNodes.stream().map(plan::get).toList(),
                                stage.planOutput < 0 ? null : plan.get(stage.planOutput)),
                        stage.settings,
                        stage.clusterCores,
                        restored(stage.tasks)))
            .toList(),
        warnings);
  }

  private static SavedTasks saved(Tasks tasks) {
    int[] rows = tasks.rows(any -> true);
    Map<Place, Integer> places = new LinkedHashMap<>();
    Map<TaskField, long[]> fields = new EnumMap<>(TaskField.class);
    Map<Long, long[]> sqlMetrics = new TreeMap<>();
    Map<Integer, String> errors = new TreeMap<>();
    for (TaskField field : TaskField.values()) {
      fields.put(field, Rows.values(rows, row -> tasks.get(field, row)));
    }
    tasks
        .sqlMetricIds()
        .forEach(id -> sqlMetrics.put(id, Rows.values(rows, tasks.sqlMetric(id).orElseThrow())));
    IntStream.of(rows).forEach(row -> tasks.error(row).ifPresent(error -> errors.put(row, error)));
    List<Integer> place =
        IntStream.of(rows)
            .mapToObj(row -> places.computeIfAbsent(tasks.place(row), unused -> places.size()))
            .toList();
    return new SavedTasks(
        IntStream.of(rows).mapToObj(tasks::state).toList(),
        List.copyOf(places.keySet()),
        place,
        fields,
        sqlMetrics,
        IntStream.of(rows).filter(row -> !tasks.hasSqlMetrics(row)).boxed().toList(),
        errors);
  }

  private static Tasks restored(SavedTasks saved) {
    Tasks tasks = new Tasks();
    Set<Integer> withoutSqlMetrics = new HashSet<>(saved.withoutSqlMetrics);
    for (int i = 0; i < saved.state.size(); i++) {
      int row = i;
      TaskReport task = new TaskReport();
      task.state = saved.state.get(row);
      task.error = saved.errors.get(row);
      saved.fields.forEach((field, values) -> task.set(field, values[row]));
      if (!withoutSqlMetrics.contains(row)) {
        saved.sqlMetrics.forEach((id, values) -> task.addSqlMetric(id, values[row]));
      }
      tasks.add(task, saved.places.get(saved.place.get(row)));
    }
    return tasks;
  }
}
