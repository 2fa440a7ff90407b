package skewlab.ui.compare;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.compare.StagePair;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.run.Run;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;

/** The two things to compare, and for two runs their pairs of stages. */
final class CompareSidebar extends VBox {
  private final CompareViewModel model;
  private final Desktop desktop;
  private final ObservableValue<@Nullable Run> openRun;

  CompareSidebar(CompareViewModel model, Desktop desktop, ObservableValue<@Nullable Run> openRun) {
    this.model = model;
    this.desktop = desktop;
    this.openRun = openRun;
    getStyleClass().add("sidebar");
    ListView<StagePair> pairs =
        Nodes.withId("pairs", Nodes.styled(new ListView<>(), "pair-list", Tweaks.EDGE_TO_EDGE));
    pairs.setAccessibleText("Pairs of stages");
    pairs.setCellFactory(unused -> new PairCell());
    VBox.setVgrow(pairs, Priority.ALWAYS);
    model.comparison.subscribe(
        runs -> pairs.getItems().setAll(runs == null ? List.of() : runs.pairs()));
    model.chosen.subscribe(pair -> pairs.getSelectionModel().select(pair));
    pairs
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (before, pair) -> {
              if (pair != null) {
                model.chosen.set(pair);
              }
            });
    getChildren()
        .addAll(
            slot("before", "Before", model.before, Nodes.link("Swap", model::swap)),
            slot("after", "After", model.after, new Region()),
            Nodes.shownWhile(
                model.comparison.isNotNull(),
                Nodes.label("Stages, worst first", "section-title", "fixes-title")),
            Nodes.shownWhile(model.comparison.isNotNull(), pairs));
  }

  private Node slot(
      String id, String title, ObjectProperty<CompareViewModel.@Nullable Side> slot, Node action) {
    Label name = Nodes.withId(id + "-name", Nodes.label("", "card-title"));
    name.textProperty()
        .bind(
            Bindings.createStringBinding(
                () -> {
                  CompareViewModel.Side side = slot.get();
                  Aliases aliases = model.aliases.get();
                  return side == null
                      ? "Nothing chosen"
                      : aliases == null ? side.name() : aliases.of("path", side.name());
                },
                slot,
                model.aliases));
    Button useOpen =
        Nodes.withId(
            id + "-open-log",
            Nodes.button(
                "The open log",
                () -> {
                  Run run = requireNonNull(openRun.getValue());
                  model.put(slot, new CompareViewModel.Side(run.name(), run, null));
                },
                Styles.SMALL));
    return Nodes.section(
        Nodes.row(Nodes.label(title, "section-title"), Nodes.spacer(), action),
        name,
        Nodes.row(
            Nodes.withId(
                id + "-file",
                Nodes.button(
                    "File…",
                    () ->
                        desktop
                            .chooseFile("Open a log or a profile")
                            .ifPresent(path -> model.open(slot, path)),
                    Styles.SMALL)),
            Nodes.button(
                "Folder…",
                () ->
                    desktop
                        .chooseFolder("Open a log's folder")
                        .ifPresent(path -> model.open(slot, path)),
                Styles.SMALL),
            Nodes.shownWhile(openRun.map(run -> true).orElse(false), useOpen)));
  }

  private static final class PairCell extends ListCell<StagePair> {
    @Override
    protected void updateItem(StagePair pair, boolean empty) {
      super.updateItem(pair, empty);
      // Or a long name would widen the list instead of being shortened.
      setPrefWidth(0);
      setAccessibleText(empty ? null : pair.label() + ", " + pair.headline());
      setGraphic(
          empty
              ? null
              : Nodes.column(
                  Nodes.label(pair.label() + " · " + pair.either().operation().title(), "strong"),
                  Nodes.row(
                      verdict(pair.before()), Nodes.label("→", "muted"), verdict(pair.after()))));
    }

    private static Label verdict(@Nullable StageDiagnosis stage) {
      Label badge = Nodes.label(stage == null ? "No such stage" : stage.verdict().label(), "badge");
      return stage != null && stage.verdict().isProblem() ? Nodes.styled(badge, "hot") : badge;
    }
  }
}
