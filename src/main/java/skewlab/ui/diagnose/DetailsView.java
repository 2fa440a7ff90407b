package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.chart.ChartWords;
import skewlab.diagnosis.Finding;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Nodes;

/** The panel under the charts. Only the tab that shows is built. */
final class DetailsView extends VBox {
  private enum Section {
    EVIDENCE("Evidence"),
    SUMMARY("Summary metrics"),
    TASKS("Tasks"),
    EXECUTORS("Executors"),
    PLAN("Plan"),
    KEY("Key");

    final String title;

    Section(String title) {
      this.title = title;
    }
  }

  private final DiagnoseViewModel model;
  private final ObjectProperty<Section> section = new SimpleObjectProperty<>(Section.EVIDENCE);
  private final ChoiceBar<Section> tabs =
      new ChoiceBar<>(List.of(Section.values()), each -> each.title, section);
  private @Nullable StageFigures figures;
  private @Nullable RowTable taskTable;
  private @Nullable RowTable executorTable;

  DetailsView(DiagnoseViewModel model) {
    this.model = model;
    getStyleClass().addAll("panel", "roomy", "details");
    setMinHeight(USE_PREF_SIZE);
    section.addListener((property, before, after) -> rebuild());
    model.stages.selectedTask.addListener(
        (property, before, row) ->
            Optional.ofNullable(taskTable).ifPresent(table -> table.select(row.intValue())));
  }

  void show(@Nullable StageFigures latest) {
    StageFigures earlier = figures;
    figures = latest;
    if (latest == null
        || !latest.follows(earlier)
        || !updateInPlace(requireNonNull(earlier), latest)) {
      rebuild();
    }
  }

  /** Keeps what the user has sorted, scrolled to or typed while a live stage moves on. */
  private boolean updateInPlace(StageFigures earlier, StageFigures latest) {
    return switch (section.get()) {
      case TASKS -> taskTable != null && taskTable.refill(StageTables.tasks(latest.stage));
      case EXECUTORS ->
          executorTable != null && executorTable.refill(StageTables.executors(latest));
      case PLAN, KEY ->
          earlier.stage.verdict() == latest.stage.verdict()
              && earlier
                  .stage
                  .operation()
                  .description()
                  .equals(latest.stage.operation().description())
              && earlier.hotNumbers().equals(latest.hotNumbers());
      case EVIDENCE, SUMMARY -> false;
    };
  }

  void showKey() {
    section.set(Section.KEY);
    Optional.ofNullable(lookup(".text-field")).ifPresent(Node::requestFocus);
    // In a small window this panel, the page's last, is out of view.
    for (Node above = getParent(); above != null; above = above.getParent()) {
      if (above instanceof ScrollPane page) {
        page.applyCss();
        page.layout();
        page.setVvalue(page.getVmax());
      }
    }
  }

  private void rebuild() {
    taskTable = null;
    executorTable = null;
    if (getChildren().isEmpty()) {
      getChildren().addAll(tabs, new Region());
    }
    getChildren().set(1, figures == null ? new Region() : content(figures));
  }

  private Node content(StageFigures shown) {
    return switch (section.get()) {
      case EVIDENCE -> evidence(shown.finding);
      case SUMMARY -> StageTables.summary(shown);
      case TASKS -> tasks(shown);
      case EXECUTORS -> {
        executorTable = StageTables.executors(shown);
        yield executorTable.view();
      }
      case PLAN -> PlanView.of(shown.stage);
      case KEY -> KeyView.of(shown, model);
    };
  }

  private Node tasks(StageFigures shown) {
    RowTable table = StageTables.tasks(shown.stage);
    table.select(model.stages.selectedTask.get());
    table.onSelect(model.stages.selectedTask::set);
    taskTable = table;
    return Nodes.withId("tasks", table.view());
  }

  static Node evidence(Finding finding) {
    GridPane grid = Nodes.styled(new GridPane(), "evidence");
    addLine(grid, "Seen", String.join(" ", finding.evidence()));
    addLine(grid, "Rule", finding.threshold());
    addLine(grid, "Next", finding.nextStep());
    return grid;
  }

  private static void addLine(GridPane grid, String name, String text) {
    if (!text.isEmpty()) {
      Label label = Nodes.unshrinkable(Nodes.label(name, "muted"));
      GridPane.setValignment(label, VPos.TOP);
      grid.addRow(grid.getRowCount(), label, Nodes.paragraph(ChartWords.unbroken(text)));
    }
  }
}
