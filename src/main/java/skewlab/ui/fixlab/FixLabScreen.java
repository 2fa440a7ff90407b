package skewlab.ui.fixlab;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.base.Aliases;
import skewlab.export.KeySheets;
import skewlab.fixes.FixPlan;
import skewlab.fixes.LabState;
import skewlab.fixes.Preview;
import skewlab.fixes.Scenario;
import skewlab.keys.DataSource;
import skewlab.recipes.Language;
import skewlab.spark.SparkService;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Screen;
import skewlab.ui.common.Shareable;
import skewlab.ui.common.Threads;

/** The Fix lab's tab: an invitation until a scenario arrives, and then that scenario's lab. */
public final class FixLabScreen implements Screen, Shareable {
  /** The ways from the lab to the Keys screen, and the tables that are open there. */
  public record Exits(
      Runnable toKeys,
      Runnable toSample,
      Consumer<Path> toData,
      Consumer<Scenario> toConfirm,
      Supplier<List<DataSource>> openTables) {}

  private final Threads threads;
  private final SparkService spark;
  private final Desktop desktop;
  private final ObservableValue<String> sparkStatus;
  private final Exits exits;
  private final ObjectProperty<@Nullable FixLabViewModel> current = new SimpleObjectProperty<>();
  private @Nullable Scenario loaded;
  private @Nullable Aliases aliases;

  public FixLabScreen(
      Threads threads,
      SparkService spark,
      Desktop desktop,
      ObservableValue<String> sparkStatus,
      Exits exits) {
    this.threads = threads;
    this.spark = spark;
    this.desktop = desktop;
    this.sparkStatus = sparkStatus;
    this.exits = exits;
  }

  /** Starts afresh, unless this scenario is the one that is already being worked on. */
  public void load(Scenario scenario) {
    if (!scenario.equals(loaded)) {
      load(scenario, scenario.openingPlan());
    }
  }

  public void load(Scenario scenario, FixPlan plan) {
    restore(new LabState(scenario, plan, List.of()));
  }

  /** With null, the lab is emptied. */
  public void restore(@Nullable LabState state) {
    loaded = state == null ? null : state.scenario();
    show(state);
  }

  /** As it is on screen, with values hidden if they are. */
  public Optional<LabState> state() {
    return Optional.ofNullable(current.get()).map(FixLabViewModel::state);
  }

  private void show(@Nullable LabState state) {
    Optional.ofNullable(current.get()).ifPresent(FixLabViewModel::close);
    current.set(
        state == null ? null : new FixLabViewModel(state, aliases, threads, spark, this::load));
  }

  public void undo() {
    Optional.ofNullable(current.get()).ifPresent(FixLabViewModel::undo);
  }

  public void redo() {
    Optional.ofNullable(current.get()).ifPresent(FixLabViewModel::redo);
  }

  /** Pins stay, since they are the user's work. */
  @Override
  public void reset() {
    FixLabViewModel model = current.get();
    if (model != null) {
      model.reset();
    }
  }

  @Override
  public void hideValues(@Nullable Aliases newAliases) {
    aliases = newAliases;
    FixLabViewModel old = current.get();
    show(old == null ? null : old.realState());
  }

  @Override
  public List<Offer> offers() {
    FixLabViewModel model = current.get();
    if (model == null) {
      return List.of();
    }
    Preview preview = model.preview.get();
    Language language = model.language.get();
    return List.of(
        new Offer(
            "This preview",
            () -> List.of(KeySheets.ofPreview(preview, model.scenario.cautions(), language))));
  }

  @Override
  public String title() {
    return "Fix lab";
  }

  @Override
  public ObservableValue<String> status() {
    return sparkStatus;
  }

  @Override
  public void open(Path path) {
    exits.toData().accept(path);
  }

  @Override
  public Node createView() {
    BorderPane view = new BorderPane();
    current.subscribe(
        model -> {
          view.setLeft(model == null ? null : new LabControls(model, desktop, exits.openTables()));
          view.setCenter(
              model == null
                  ? invitation()
                  : Nodes.scrolling(new LabResults(model, desktop, exits)));
        });
    return view;
  }

  private Node invitation() {
    return Nodes.styled(
        new VBox(
            new FontIcon(Feather.SLIDERS),
            Nodes.label("Try a fix before you rerun the job", "headline"),
            Nodes.paragraph(
                "Drag a slider and see the partitions that Spark would make. Scan your data on Keys"
                    + " for an exact preview, or choose Try fixes on a skewed stage for an"
                    + " estimate.",
                "muted"),
            Nodes.row(
                Nodes.button("Scan the sample data", exits.toSample(), Styles.ACCENT),
                Nodes.button("Open my data", exits.toKeys()))),
        "page",
        "invitation");
  }
}
