package skewlab.ui.keys;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.base.Aliases;
import skewlab.export.KeySheets;
import skewlab.fixes.Renaming;
import skewlab.fixes.Scenario;
import skewlab.keys.ColumnSkew;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Screen;
import skewlab.ui.common.Shareable;

/** Lays out the Keys screen: the way in on top, the key at the left, and what was found. */
public final class KeysScreen implements Screen, Shareable {
  /** The ways on from a profile. */
  public record Exits(Consumer<Scenario> toFixLab, Consumer<KeyProfile> toCompare) {}

  private final KeysViewModel model;
  private final SparkSettingsViewModel settings;
  private final Desktop desktop;
  private final ObservableValue<String> sparkStatus;
  private final Exits exits;

  public KeysScreen(
      KeysViewModel model,
      SparkSettingsViewModel settings,
      Desktop desktop,
      ObservableValue<String> sparkStatus,
      Exits exits) {
    this.model = model;
    this.settings = settings;
    this.desktop = desktop;
    this.sparkStatus = sparkStatus;
    this.exits = exits;
  }

  @Override
  public String title() {
    return "Keys";
  }

  @Override
  public ObservableValue<String> status() {
    return sparkStatus;
  }

  @Override
  public void open(Path path) {
    model.openPath(path);
  }

  @Override
  public void hideValues(@Nullable Aliases aliases) {
    model.shownAs.set(Renaming.hiding(aliases));
  }

  @Override
  public List<Offer> offers() {
    Scenario result = model.result.get();
    Renaming shownAs = model.shownAs.get();
    return result == null
        ? List.of()
        : List.of(new Offer("These keys", () -> List.of(KeySheets.ofProfile(shownAs.of(result)))));
  }

  @Override
  public Node createView() {
    model.warmUp();
    Node notebook = new NotebookPanel(model.inputs.notebook, desktop);
    VBox findings = new VBox();
    VBox.setVgrow(findings, Priority.ALWAYS);
    Runnable refresh =
        () -> {
          Node content = content(notebook);
          VBox.setVgrow(content, Priority.ALWAYS);
          findings.getChildren().setAll(content);
        };
    model.result.subscribe(refresh);
    model.opened.subscribe(refresh);
    model.fromLog.subscribe(refresh);
    model.ranking.subscribe(refresh);
    model.shownAs.subscribe(refresh);
    model.inputs.way.subscribe(refresh);
    refresh.run();
    return Nodes.beside(
        new KeyChooser(model),
        Nodes.scrolling(
            Nodes.styled(
                new VBox(
                    new SourcePanel(model, desktop, new SparkSettingsPanel(settings)),
                    new ActivityView(model.activity),
                    ActivityView.problemsOf(model.saving),
                    findings),
                "page")));
  }

  private Node content(Node notebook) {
    Scenario result = model.result.get();
    KeysViewModel.Opened opened = model.opened.get();
    Renaming shownAs = model.shownAs.get();
    List<ColumnSkew> ranking = model.ranking.get();
    if (model.inputs.way.get() == SourceInputs.Way.NOTEBOOK && (result == null || opened != null)) {
      return notebook;
    }
    if (result != null) {
      TopKeysView keys =
          new TopKeysView(
              shownAs.of(result),
              opened == null ? null : shownAs.of(opened.table()),
              Nodes.withId(
                  "save-profile",
                  Nodes.button(
                      "Save…",
                      () ->
                          desktop
                              .chooseFileToSave(
                                  "Save the profile",
                                  shownAs.names().apply(result.profile().name()) + ".profile.json")
                              .ifPresent(model::save))),
              Nodes.withId(
                  "keys-to-compare",
                  Nodes.button("Compare…", () -> exits.toCompare().accept(result.profile()))),
              Nodes.withId(
                  "keys-to-lab",
                  Nodes.button(
                      "Try fixes →", () -> exits.toFixLab().accept(result), Styles.ACCENT)));
      if (model.inputs.way.get() == SourceInputs.Way.NOTEBOOK) {
        keys.getChildren()
            .add(Nodes.link("Show the notebook code again", () -> model.result.set(null)));
      }
      return keys;
    }
    if (ranking != null) {
      return new RankingView(ranking, shownAs, model::scan);
    }
    if (opened != null) {
      VBox firstRows =
          Nodes.styled(
              new VBox(
                  Nodes.label("Tick the key, then scan", "card-title"),
                  Nodes.label(
                      "The first rows of " + shownAs.names().apply(opened.source().name()),
                      "muted"),
                  new FirstRowsTable(shownAs.of(opened.table()))),
              "panel");
      VBox.setVgrow(firstRows.getChildren().get(2), Priority.ALWAYS);
      return firstRows;
    }
    return Nodes.shownWhile(model.activity.runningProperty().not(), invitation());
  }

  private Node invitation() {
    Scenario logged = model.fromLog.get();
    String text =
        logged == null
            ? "Drop a file or a table's folder here, or type SQL. Spark counts the keys on this"
                + " computer, and never changes your data. It is Skewlab's own Spark, and cannot"
                + " see the DataFrames of your notebook."
            : "Open "
                + model.shownAs.get().names().apply(logged.profile().name())
                + " or an extract of it, or paste its top keys. The key, "
                + Field.names(logged.profile().columns())
                + ", and the job's settings come from the log.";
    return Nodes.styled(
        new VBox(
            new FontIcon(Feather.KEY),
            Nodes.label("Which values are hot?", "headline"),
            Nodes.paragraph(text, "muted"),
            Nodes.row(
                Nodes.withId(
                    "sample-data",
                    Nodes.button("Scan the sample data", model::openSample, Styles.ACCENT)),
                Nodes.button(
                    "My data cannot be copied here",
                    () -> model.inputs.way.set(SourceInputs.Way.NOTEBOOK)))),
        "panel",
        "invitation");
  }
}
