package skewlab.ui.learn;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import skewlab.base.Units;
import skewlab.learn.Lesson;
import skewlab.learn.LessonFile;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;

/** The lessons as cards, with the sandbox and the way to a trainer's own lesson. */
final class CourseView extends VBox {
  private static final int COLUMNS = 4;

  CourseView(LearnViewModel model, Desktop desktop) {
    getStyleClass().addAll("page", "course");
    List<Button> cards = new ArrayList<>();
    for (LessonFile file : model.course) {
      int number = cards.size() + 1;
      Lesson.Cover cover = file.cover();
      Label note = Nodes.label("", "muted", "small-print");
      note.textProperty()
          .bind(
              Bindings.createStringBinding(
                  () ->
                      "Lesson "
                          + number
                          + " · "
                          + (model.finished.contains(file)
                              ? "finished ✓"
                              : cover.minutes() + " min"),
                  model.finished));
      cards.add(
          card("lesson-" + number, note, cover.title(), cover.summary(), () -> model.open(file)));
    }
    Lesson.Cover sandbox = model.sandbox.cover();
    cards.add(
        card(
            "sandbox",
            Nodes.label("Any time", "muted", "small-print"),
            sandbox.title(),
            sandbox.summary(),
            () -> model.open(model.sandbox)));
    cards.add(
        card(
            "own-lesson",
            Nodes.label("For trainers", "muted", "small-print"),
            "Open your own lesson…",
            "A lesson is a YAML file. Choose one, or drop it here.",
            () -> desktop.chooseFile("Open a lesson").ifPresent(model::open)));

    int minutes = model.course.stream().mapToInt(file -> file.cover().minutes()).sum();
    getChildren()
        .addAll(
            Nodes.column(
                Nodes.label("Why does skew happen?", "headline"),
                Nodes.label(
                    Units.counted(model.course.size(), "lesson")
                        + " in "
                        + minutes
                        + " minutes. Predict, move a control, see what Spark does, and read why.",
                    "muted")),
            ActivityView.problemsOf(model.opening));
    for (int first = 0; first < cards.size(); first += COLUMNS) {
      HBox row =
          Nodes.evenRow(
              cards.subList(first, Math.min(cards.size(), first + COLUMNS)).toArray(Region[]::new));
      VBox.setVgrow(row, Priority.ALWAYS);
      getChildren().add(Nodes.styled(row, "card-row"));
    }
  }

  private static Button card(String id, Label note, String title, String summary, Runnable open) {
    Button card = Nodes.withId(id, Nodes.button("", open, "lesson-card"));
    VBox face =
        Nodes.column(
            note,
            Nodes.paragraph(title, "card-title"),
            Nodes.paragraph(summary, "muted", "summary-text"));
    card.setGraphic(face);
    card.setAccessibleText(title);
    card.setMaxHeight(Double.MAX_VALUE);
    return card;
  }
}
