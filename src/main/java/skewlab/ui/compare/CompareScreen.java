package skewlab.ui.compare;

import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.base.Units;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;
import skewlab.export.ComparisonSheet;
import skewlab.export.KeySheets;
import skewlab.keys.DataScanner;
import skewlab.keys.Drift;
import skewlab.keys.KeyProfile;
import skewlab.run.Run;
import skewlab.run.SavedRun;
import skewlab.run.Stage;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Screen;
import skewlab.ui.common.Shareable;
import skewlab.ui.common.Threads;
import skewlab.workspace.Investigation;

/** Did the fix work? Did a key's share move? */
public final class CompareScreen implements Screen, Shareable {
  private final CompareViewModel model;
  private final Desktop desktop;
  private final ObservableValue<@Nullable Run> openRun;

  /** The run is the one that is open on Diagnose, which can be either side. */
  public CompareScreen(
      Threads threads,
      Desktop desktop,
      DataScanner scanner,
      ObservableValue<@Nullable Run> openRun) {
    model = new CompareViewModel(threads, scanner);
    this.desktop = desktop;
    this.openRun = openRun;
  }

  /** Makes this the later profile, to be compared with a saved one. */
  public void compareWithEarlier(KeyProfile profile) {
    CompareViewModel.Side earlier = model.before.get();
    model.restore(
        earlier != null && earlier.profile() != null ? earlier : null,
        new CompareViewModel.Side(profile.name() + ", as on Keys", null, profile),
        Map.of());
  }

  /**
   * Of two runs, only the stages that matter are kept: the findings, the pair on screen and the
   * user's own pairs.
   */
  public Supplier<Investigation.Compared> saved() {
    Comparison runs = model.comparison.get();
    Drift drift = model.drift.get();
    Map<String, String> pairs = model.ownPairs();
    StagePair shown = model.chosen.get();
    if (runs == null) {
      return () ->
          drift == null
              ? Investigation.Compared.NOTHING
              : new Investigation.Compared(
                  List.of(), List.of(drift.before(), drift.after()), pairs);
    }
    return () -> {
      Set<Stage> kept = Collections.newSetFromMap(new IdentityHashMap<>());
      for (StagePair pair : runs.pairs()) {
        if (pair.isNews()
            || pair.equals(shown)
            || (pair.before() != null && pairs.containsKey(pair.before().stage().label()))) {
          Stream.of(pair.before(), pair.after())
              .filter(Objects::nonNull)
              .forEach(stage -> kept.add(stage.stage()));
          if (pair.before() != null) {
            pairs.put(
                pair.before().stage().label(),
                pair.after() == null ? "" : pair.after().stage().label());
          }
        }
      }
      return new Investigation.Compared(
          List.of(
              SavedRun.of(runs.before().run(), kept::contains),
              SavedRun.of(runs.after().run(), kept::contains)),
          List.of(),
          pairs);
    };
  }

  public void restore(List<Run> runs, List<KeyProfile> profiles, Map<String, String> pairs) {
    List<CompareViewModel.Side> sides =
        Stream.concat(
                runs.stream().map(run -> new CompareViewModel.Side(run.name(), run, null)),
                profiles.stream()
                    .map(profile -> new CompareViewModel.Side(profile.name(), null, profile)))
            .toList();
    model.restore(
        sides.size() == 2 ? sides.get(0) : null, sides.size() == 2 ? sides.get(1) : null, pairs);
  }

  @Override
  public String title() {
    return "Compare";
  }

  @Override
  public ObservableValue<String> status() {
    return model
        .comparison
        .map(
            runs ->
                Units.counted(
                        runs.pairs().stream()
                            .filter(pair -> pair.before() != null && pair.after() != null)
                            .count(),
                        "stage")
                    + " paired by plan")
        .orElse("");
  }

  @Override
  public void open(Path path) {
    model.open(path);
  }

  @Override
  public void openAll(List<Path> paths) {
    if (paths.size() == 1) {
      open(paths.get(0));
    } else {
      model.openBoth(paths);
    }
  }

  @Override
  public List<Offer> offers() {
    Comparison runs = model.comparison.get();
    StagePair pair = model.chosen.get();
    Drift drift = model.drift.get();
    if (runs != null && pair != null) {
      return List.of(
          new Offer("This pair of stages", () -> List.of(ComparisonSheet.of(runs, pair))));
    }
    return drift == null
        ? List.of()
        : List.of(new Offer("This drift", () -> List.of(KeySheets.ofDrift(drift))));
  }

  @Override
  public void reset() {
    Optional.ofNullable(model.comparison.get())
        .flatMap(runs -> runs.pairs().stream().findFirst())
        .ifPresent(model.chosen::set);
  }

  @Override
  public void hideValues(@Nullable Aliases aliases) {
    model.aliases.set(aliases);
  }

  @Override
  public Node createView() {
    VBox content = new VBox();
    VBox.setVgrow(content, Priority.ALWAYS);
    Runnable refresh =
        () -> {
          Node shown = content();
          VBox.setVgrow(shown, Priority.ALWAYS);
          content.getChildren().setAll(shown);
        };
    model.chosen.subscribe(refresh);
    model.drift.subscribe(refresh);
    model.before.subscribe(refresh);
    model.after.subscribe(refresh);
    refresh.run();
    return Nodes.beside(
        new CompareSidebar(model, desktop, openRun),
        Nodes.scrolling(
            Nodes.styled(
                new VBox(
                    new ActivityView(model.loading(model.before)),
                    new ActivityView(model.loading(model.after)),
                    new ActivityView(model.comparing),
                    content),
                "page")));
  }

  private Node content() {
    Comparison runs = model.comparison.get();
    StagePair pair = model.chosen.get();
    Drift drift = model.drift.get();
    if (runs != null && pair != null) {
      return new PairView(model, runs, pair);
    }
    return drift != null ? new DriftView(drift) : new CompareInvitation(model, desktop);
  }
}
