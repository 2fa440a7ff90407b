package skewlab.ui.learn;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.learn.Experiment;
import skewlab.learn.Passage;
import skewlab.recipes.Language;
import skewlab.ui.common.CodeView;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;

/** An open lesson: a bar to move through it, over the current page. */
final class LessonView extends VBox {
  private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

  private final LearnViewModel course;
  private final LessonViewModel model;
  private final Desktop desktop;
  private final Map<Page, Region> views = new HashMap<>();

  LessonView(
      LearnViewModel course,
      LessonViewModel model,
      Desktop desktop,
      Consumer<Experiment.LabVisit> toFixLab) {
    this.course = course;
    this.model = model;
    this.desktop = desktop;
    getStyleClass().addAll("page", "lesson");
    ObservableValue<StepViewModel.Outcome> outcome =
        model.page.flatMap(page -> page instanceof StepViewModel step ? step.outcome : null);

    ToggleButton code =
        Nodes.withId("lesson-code", Nodes.unshrinkable(new ToggleButton("PySpark")));
    code.selectedProperty().bindBidirectional(model.codeShown);
    code.disableProperty().bind(outcome.map(shown -> shown.code().isEmpty()).orElse(true));
    Button lab =
        Nodes.withId(
            "lesson-to-lab",
            Nodes.button("Open in Fix lab", () -> outcome.getValue().lab().ifPresent(toFixLab)));
    lab.disableProperty().bind(outcome.map(shown -> shown.lab().isEmpty()).orElse(true));
    HBox bar =
        Nodes.styled(
            Nodes.row(
                iconButton("to-course", Feather.GRID, "All lessons", course::close),
                Nodes.withId("lesson-title", Nodes.paragraph(model.title, "card-title")),
                dots(),
                Nodes.spacer(),
                code,
                lab,
                iconButton("reset", Feather.ROTATE_CCW, "Reset (R)", course::reset)),
            "lesson-bar");
    if (!model.isFreePlay()) {
      bar.getChildren()
          .addAll(
              iconButton("previous", Feather.ARROW_LEFT, "Back (←)", course::previous),
              Nodes.withId("next", Nodes.button("Next →", course::next, Styles.ACCENT)));
    }

    BorderPane body = new BorderPane();
    body.setMinSize(0, 0);
    VBox.setVgrow(body, Priority.ALWAYS);
    getChildren().addAll(bar, body);
    Runnable showPage =
        () ->
            body.setCenter(
                model.codeShown.get()
                    ? codePage(outcome.getValue().code().orElseThrow())
                    : viewOf(model.page.get()));
    model.page.subscribe(showPage);
    model.codeShown.subscribe(showPage);
    showPage.run();
  }

  private Region viewOf(Page page) {
    if (page instanceof StepViewModel step) {
      return views.computeIfAbsent(page, unused -> new StepView(step));
    }
    return page instanceof CheckViewModel check
        ? views.computeIfAbsent(page, unused -> sheet(new CheckView(check)))
        : sheet(ending(page));
  }

  private VBox ending(Page page) {
    VBox ending = new VBox(Nodes.paragraph(page.title(), "headline"));
    for (Passage item : model.lesson.checklist()) {
      ending.getChildren().add(PassageText.beside(new FontIcon(Feather.CHECK_SQUARE), item));
    }
    ending
        .getChildren()
        .add(
            Nodes.row(
                Nodes.withId("score", Nodes.label(model.score(), "muted")),
                Nodes.spacer(),
                Nodes.link(
                    course
                            .following()
                            .map(file -> "Next: " + file.cover().title())
                            .orElse("All lessons")
                        + " →",
                    course::next)));
    return ending;
  }

  private Region codePage(String program) {
    CodeView code = Nodes.withId("lesson-program", new CodeView());
    code.show(program, Language.PYSPARK);
    Button copy = Nodes.withId("copy-program", Nodes.unshrinkable(new Button("Copy")));
    copy.setOnAction(
        event -> {
          desktop.copy(program);
          copy.setText("Copied");
        });
    ScrollPane scrolling = Nodes.scrolling(code);
    VBox.setVgrow(scrolling, Priority.ALWAYS);
    return Nodes.styled(
        new VBox(
            Nodes.row(
                Nodes.paragraph(model.page.get().title() + ", in PySpark", "card-title"),
                Nodes.label("It makes its own data, and runs as it is", "muted"),
                Nodes.spacer(),
                copy),
            scrolling),
        "panel");
  }

  private HBox dots() {
    HBox dots = Nodes.unshrinkable(Nodes.styled(new HBox(), "dots"));
    for (Page page : model.pages.size() > 1 ? model.pages : List.<Page>of()) {
      Button dot =
          named(
              page.title(),
              Nodes.button(
                  "",
                  () -> model.turnTo(page),
                  "dot",
                  page instanceof StepViewModel ? "step" : "check"));
      dot.setFocusTraversable(false);
      model.page.subscribe(current -> dot.pseudoClassStateChanged(CURRENT, current.equals(page)));
      dots.getChildren().add(dot);
    }
    return dots;
  }

  private static Region sheet(VBox content) {
    content.setMinHeight(USE_PREF_SIZE);
    return Nodes.scrolling(
        Nodes.styled(new VBox(Nodes.styled(content, "sheet")), "panel", "sheet-holder"));
  }

  private static Button iconButton(String id, Feather icon, String name, Runnable action) {
    Button button = Nodes.withId(id, Nodes.button("", action, "icon-only"));
    button.setGraphic(new FontIcon(icon));
    return named(name, button);
  }

  private static Button named(String name, Button button) {
    button.setAccessibleText(name);
    button.setTooltip(new Tooltip(name));
    return button;
  }
}
