package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.base.Lazy;
import skewlab.chart.ChartWords;
import skewlab.chart.TaskChart;
import skewlab.diagnosis.Measure;
import skewlab.diagnosis.Note;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Nodes;

/** One stage: its headline, what an expert would add, four charts and the details. */
final class StageView extends VBox {
  /** With more, a card is narrower than the name of one of Spark's settings. */
  private static final int MOST_CARDS_IN_ROW = 3;

  private final DiagnoseViewModel model;
  private final Label headline = Nodes.withId("headline", Nodes.paragraph("", "headline"));
  private final Label subtitle = Nodes.paragraph("", "muted", "subtitle");
  private final Button tryFixes;
  private final VBox notes = Nodes.styled(new VBox(), "stack");
  private final VBox body = Nodes.styled(new VBox(), "stack");
  private final HBox measures = new HBox();
  private final BooleanProperty sorted = new SimpleBooleanProperty();
  private final BooleanProperty doubled = new SimpleBooleanProperty();
  private final Node cores =
      new ChoiceBar<>(List.of(false, true), on -> on ? "Twice the cores" : "As run", doubled);
  private final TaskChartCard sizes;
  private final TaskChartCard durations;
  private final TaskChartCard scatter;
  private final TaskChartCard timeline;
  private final DetailsView details;
  private Runnable showSizes = () -> {};
  private ObjectProperty<Measure> measure = new SimpleObjectProperty<>();
  private @Nullable StageFigures shown;

  StageView(DiagnoseViewModel model) {
    this.model = model;
    getStyleClass().add("stack");
    tryFixes =
        Nodes.withId("try-fixes", Nodes.button("Try fixes →", model::tryFixes, Styles.ACCENT));
    sizes =
        new TaskChartCard(
            "sizes",
            model.stages.selectedTask,
            measures,
            new ChoiceBar<>(List.of(false, true), on -> on ? "Sorted" : "In order", sorted));
    durations = new TaskChartCard("durations", model.stages.selectedTask);
    scatter = new TaskChartCard("scatter", model.stages.selectedTask);
    timeline = new TaskChartCard("timeline", model.stages.selectedTask, cores);
    details = new DetailsView(model);
    VBox titles = new VBox(headline, subtitle);
    HBox.setHgrow(titles, Priority.ALWAYS);
    HBox upper = Nodes.evenRow(sizes.card(), durations.card());
    HBox lower = Nodes.evenRow(scatter.card(), timeline.card());
    body.getChildren().addAll(notes, upper, lower, details);
    Stream.of(upper, lower, body).forEach(node -> VBox.setVgrow(node, Priority.ALWAYS));
    Node failure =
        Nodes.shownWhile(
            model.stages.drawing.problemProperty().isNotNull(),
            new VBox(new ActivityView(model.stages.drawing)));
    getChildren().addAll(new WatchBar(model), failure, Nodes.row(titles, tryFixes), body);
    sorted.addListener((property, before, after) -> showSizes.run());
    doubled.subscribe(
        () -> Optional.ofNullable(model.stages.figures().getValue()).ifPresent(this::showTimeline));
    model.stages.figures().subscribe(figures -> show(figures));
    model
        .opened()
        .subscribe(
            any -> {
              if (shown == null) {
                show(null);
              }
            });
  }

  private void show(@Nullable StageFigures figures) {
    boolean keepsMeasure =
        figures != null && figures.follows(shown) && figures.measures.contains(measure.get());
    shown = figures;
    Nodes.show(body, figures != null);
    Nodes.show(tryFixes, figures != null && figures.fixLabCanHelp);
    details.show(figures);
    if (figures == null) {
      OpenLog log = model.opened().getValue();
      boolean empty = log != null && log.diagnosis().stages().isEmpty();
      headline.setText(empty ? "No stage ran a task" : "");
      subtitle.setText(
          empty
              ? !requireNonNull(log).diagnosis().run().application().complete()
                  ? "The application had not begun any work when it was last seen."
                  : "The log holds the application, but none of its work."
              : "");
      showSizes = () -> {};
      notes.getChildren().clear();
      measures.getChildren().clear();
      Stream.of(sizes, durations, scatter, timeline).forEach(TaskChartCard::clear);
      return;
    }
    headline.setText(figures.finding.headline());
    subtitle.setText(figures.subtitle());
    showNotes(figures);
    measure = new SimpleObjectProperty<>(keepsMeasure ? measure.get() : figures.firstMeasure);
    measures.getChildren().setAll(new ChoiceBar<>(figures.measures, StageView::name, measure));
    showSizes = () -> sizes.show(figures.sizes(measure.get(), sorted.get()), figures.charts);
    measure.subscribe(
        chosen -> {
          showSizes.run();
          scatter.show(figures.durationAgainstSize(chosen), figures.charts);
        });
    durations.show(figures.durations, figures.charts);
    showTimeline(figures);
  }

  private void showTimeline(StageFigures figures) {
    Lazy<TaskChart> replayed = figures.onTwiceTheCores;
    cores.setVisible(replayed != null);
    timeline.show(
        doubled.get() && replayed != null ? replayed.get() : figures.timeline, figures.charts);
  }

  private static String name(Measure measure) {
    return switch (measure) {
      case BYTES -> "Bytes";
      case ROWS -> "Rows";
      case JOIN_ROWS -> "Joined";
    };
  }

  private void showNotes(StageFigures figures) {
    notes.getChildren().clear();
    List<VBox> cards = new ArrayList<>();
    if (figures.stage.verdict().isProblem() && !figures.fixLabCanHelp) {
      cards.add(Nodes.withId("next-step", card("What to do next", figures.finding.nextStep())));
    }
    for (Note note : figures.notes) {
      VBox card = card(note.title(), note.text());
      if (note.topic() == Note.Topic.KEY) {
        card.getChildren()
            .add(
                Nodes.styled(
                    new FlowPane(
                        Nodes.withId(
                            "confirm-with-data",
                            Nodes.link("Confirm with the data", model::confirmWithData)),
                        Nodes.withId("test-value", Nodes.link("Test a value", details::showKey))),
                    "links"));
      }
      if (note.topic() == Note.Topic.FAILURE) {
        notes.getChildren().add(Nodes.styled(card, "failure"));
      } else {
        cards.add(card);
      }
    }
    int perRow = cards.size() <= MOST_CARDS_IN_ROW ? MOST_CARDS_IN_ROW : 2;
    for (int first = 0; first < cards.size(); first += perRow) {
      HBox row = Nodes.evenRow();
      row.getChildren().addAll(cards.subList(first, Math.min(cards.size(), first + perRow)));
      notes.getChildren().add(row);
    }
    Nodes.show(notes, !notes.getChildren().isEmpty());
  }

  /** Cards share a row by how much they say, so that none is much taller than the others. */
  private static VBox card(String title, String text) {
    VBox card =
        Nodes.styled(
            new VBox(
                Nodes.paragraph(title, "card-title"),
                Nodes.paragraph(ChartWords.unbroken(text), "muted")),
            "panel",
            "note");
    card.getStyleClass().add(text.contains("spark.sql.adaptive.skewJoin.") ? "wide" : "narrow");
    card.setPrefWidth(120 + Math.min(300, text.length()));
    HBox.setHgrow(card, Priority.ALWAYS);
    return card;
  }
}
