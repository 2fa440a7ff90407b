package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.diagnosis.Verdict;
import skewlab.run.Run;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Nodes;

/** The sidebar: the application, what its log lacks, and its stages. */
final class StageList extends VBox {
  private static final int MOST_WARNINGS = 4;

  private final DiagnoseViewModel model;
  private final ListView<StageEntry> list =
      Nodes.withId("stages", Nodes.styled(new ListView<>(), "stage-list"));
  private final VBox application = Nodes.styled(new VBox(), "sidebar-section", "application");
  private boolean refilling;

  StageList(DiagnoseViewModel model) {
    this.model = model;
    getStyleClass().add("sidebar");
    TextField filter = Nodes.withId("stage-filter", new TextField());
    filter.setPromptText("Filter stages");
    filter.textProperty().bindBidirectional(model.stages.filter);
    HBox order =
        Nodes.row(
            Nodes.label("Stages", "section-title"),
            Nodes.spacer(),
            new ChoiceBar<>(
                List.of(false, true),
                byQuery -> byQuery ? "By query" : "Worst first",
                model.stages.byQuery));
    list.setAccessibleText("Stages");
    list.setCellFactory(any -> new Cell());
    list.setPlaceholder(Nodes.label("No stages", "muted"));
    VBox.setVgrow(list, Priority.ALWAYS);
    getChildren()
        .addAll(application, Nodes.styled(new VBox(filter, order), "sidebar-section"), list);

    model.opened().subscribe(log -> describe(log));
    model.stages.entries.addListener((InvalidationListener) any -> refill());
    model
        .stages
        .chosen()
        .addListener(
            (property, before, after) -> {
              selectChosen();
              if (before == null) {
                list.scrollTo(0);
              }
            });
    // Not whenever the entries change: a live update leaves the list where the user scrolled it.
    Stream.of(model.stages.filter, model.stages.byQuery)
        .forEach(choice -> choice.subscribe(() -> list.scrollTo(0)));
    refill();
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (before, entry) -> {
              if (entry != null && !refilling) {
                model.stages.choose(entry.stage());
              }
            });
  }

  /** Filtering leaves the shown stage alone, even if it is no longer listed. */
  private void refill() {
    refilling = true;
    list.getItems().setAll(model.stages.entries);
    selectChosen();
    refilling = false;
  }

  private void selectChosen() {
    List<StageEntry> entries = list.getItems();
    IntStream.range(0, entries.size())
        .filter(i -> entries.get(i).stage().equals(model.stages.chosen().getValue()))
        .findFirst()
        .ifPresentOrElse(
            list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
  }

  private void describe(@Nullable OpenLog log) {
    application.getChildren().clear();
    if (log == null) {
      return;
    }
    Run run = log.diagnosis().run();
    HBox title =
        Nodes.row(
            Nodes.label(requireNonNullElse(run.application().name(), log.name()), "strong"),
            Nodes.spacer());
    if (log.siblings().size() > 1) {
      title
          .getChildren()
          .add(Nodes.link("Others", () -> model.opener.choices.setAll(log.siblings())));
    }
    if (model.opener.attempts().size() > 1 && !model.valuesAreHidden()) {
      title
          .getChildren()
          .add(Nodes.link("Others", () -> model.opener.page.set(LogOpener.Page.HISTORY)));
    }
    title.getChildren().add(Nodes.withId("close-log", Nodes.link("Close", model::close)));
    application.getChildren().addAll(title, Nodes.paragraph(run.summary(), "muted"));
    List<String> warnings = run.warnings();
    if (!warnings.isEmpty()) {
      int more = warnings.size() - MOST_WARNINGS;
      Label notice =
          Nodes.paragraph(
              warnings.stream().limit(MOST_WARNINGS).collect(joining("\n"))
                  + (more > 0 ? "\nAnd " + more + " more, which skewlab report lists." : ""),
              "log-warning");
      notice.setMaxWidth(Double.MAX_VALUE);
      application.getChildren().add(notice);
    }
  }

  private static final class Cell extends ListCell<StageEntry> {
    private final Label heading = Nodes.label("", "section-title", "query-heading");
    private final Label title = Nodes.label("", "strong");
    private final Label badge = Nodes.unshrinkable(Nodes.label("", "badge"));
    private final Label detail = Nodes.label("", "muted");
    private final FontIcon warning = new FontIcon(Feather.ALERT_TRIANGLE);
    private final VBox box =
        new VBox(
            heading,
            Nodes.styled(
                Nodes.column(Nodes.row(title, Nodes.spacer(), badge), detail), "stage-entry"));

    Cell() {
      // Or the list would scroll sideways to fit long titles.
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable StageEntry entry, boolean empty) {
      super.updateItem(entry, empty);
      setGraphic(entry == null ? null : box);
      if (entry != null) {
        Verdict verdict = entry.stage().verdict();
        heading.setText(entry.heading());
        Nodes.show(heading, !entry.heading().isEmpty());
        title.setText(entry.title());
        detail.setText(entry.detail());
        badge.setText(verdict.label());
        badge.setGraphic(verdict.isProblem() ? warning : null);
        badge.getStyleClass().remove("hot");
        if (verdict.isProblem()) {
          badge.getStyleClass().add("hot");
        }
        setAccessibleText(entry.title() + ", " + verdict.label() + ", " + entry.detail());
      }
    }
  }
}
