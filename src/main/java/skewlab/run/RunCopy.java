package skewlab.run;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.base.Secrets;

/** Copies a run with its free text changed. The tasks' numbers are shared, not copied. */
public final class RunCopy {
  /** Where in a run a text stands. */
  enum Spot {
    APPLICATION,
    CALL_SITE,
    QUERY,
    ERROR,
    HOST,
    WARNING,
    SETTING,
    NODE_NAME,
    LOCATION
  }

  /** What becomes of each text. */
  interface Change {
    String apply(Spot spot, String text);

    /** The node's name has already been changed. */
    String planText(String nodeName, String text);
  }

  private static final Change MASKING =
      new Change() {
        @Override
        public String apply(Spot spot, String text) {
          return Secrets.mask(text);
        }

        @Override
        public String planText(String nodeName, String text) {
          return Secrets.mask(text);
        }
      };

  private final Change change;
  private final IdentityHashMap<PlanNode, PlanNode> nodes = new IdentityHashMap<>();
  private final IdentityHashMap<Settings, Settings> settings = new IdentityHashMap<>();
  private final Map<Place, Place> places = new HashMap<>();

  /** Plans repeat their lines, from query to query and from version to version. */
  private final Map<String, String> planTexts = new HashMap<>();

  private RunCopy(Change change) {
    this.change = change;
  }

  static Run withoutSecrets(Run run) {
    return new RunCopy(MASKING).copy(run);
  }

  /**
   * With aliases for literals, paths, hosts, error messages, and the names of application and
   * queries.
   */
  public static Run withValuesHidden(Run run, Aliases aliases) {
    return new RunCopy(new HiddenValues(aliases)).copy(run);
  }

  private Run copy(Run run) {
    Application app = run.application();
    return new Run(
        new Application(
            app.id(),
            optional(Spot.APPLICATION, app.name()),
            app.sparkVersion(),
            app.complete(),
            app.lastSeenMillis(),
            copy(app.settings()),
            app.origin()),
        run.stages().stream().map(this::copy).toList(),
        run.warnings().stream().map(warning -> change.apply(Spot.WARNING, warning)).toList());
  }

  private Stage copy(Stage stage) {
    StageInfo info = stage.info();
    Query query = stage.query();
    Fragment fragment = stage.fragment();
    return new Stage(
        new StageInfo(
            info.id(),
            info.attempt(),
            change.apply(Spot.CALL_SITE, info.name()),
            info.plannedTasks(),
            info.partitions(),
            info.submittedMillis(),
            info.completedMillis(),
            optional(Spot.ERROR, info.failure()),
            info.parentIds(),
            info.resultRdd(),
            info.shuffledRdds(),
            info.scopes().stream().map(scope -> change.apply(Spot.NODE_NAME, scope)).toList()),
        stage.status(),
        query == null
            ? null
            : new Query(query.sql(), query.id(), change.apply(Spot.QUERY, query.description())),
        fragment == null ? null : copy(fragment),
        copy(stage.settings()),
        stage.clusterCores(),
        stage.tasks().with(this::copy, error -> change.apply(Spot.ERROR, error)));
  }

  private Fragment copy(Fragment fragment) {
    if (!nodes.containsKey(fragment.planRoot())) {
      for (PlanNode node : fragment.planRoot().walk(any -> true)) {
        String name = change.apply(Spot.NODE_NAME, node.name());
        String text = planTexts.computeIfAbsent(node.text(), old -> change.planText(name, old));
        nodes.put(
            node,
            node.with(
                nodes.get(node.parent()),
                name,
                text,
                location -> change.apply(Spot.LOCATION, location)));
      }
    }
    return new Fragment(
        requireNonNull(nodes.get(fragment.planRoot())),
        fragment.nodes().stream().map(nodes::get).toList(),
        nodes.get(fragment.output()));
  }

  private Settings copy(Settings old) {
    return settings.computeIfAbsent(
        old,
        unused -> {
          Map<String, String> values = new HashMap<>(old.values());
          values.replaceAll(
              (name, value) ->
                  Secrets.isSecretName(name)
                      ? Secrets.MASK
                      : change.apply(
                          name.equals("spark.app.name") ? Spot.APPLICATION : Spot.SETTING, value));
          return new Settings(values);
        });
  }

  private Place copy(Place old) {
    return places.computeIfAbsent(
        old, unused -> new Place(old.executor(), change.apply(Spot.HOST, old.host()), old.cores()));
  }

  private @Nullable String optional(Spot spot, @Nullable String text) {
    return text == null ? null : change.apply(spot, text);
  }
}
