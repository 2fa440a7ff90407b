package skewlab.ui.share;

import java.nio.file.Path;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import skewlab.ui.common.ActivityView;
import skewlab.ui.common.Nodes;

/** The investigation's notes, and the question before unsaved notes are lost. */
public final class InvestigationControls {
  private final Stage stage;
  private final InvestigationViewModel model;

  public InvestigationControls(Stage stage, InvestigationViewModel model) {
    this.stage = stage;
    this.model = model;
    stage.setOnCloseRequest(
        event -> {
          if (model.hasUnsavedNotes()) {
            event.consume();
            onceNotesAreSafe(stage::close);
          }
        });
  }

  public void open(Path file) {
    onceNotesAreSafe(() -> model.open(file));
  }

  public void save(boolean elsewhere) {
    model.save(elsewhere, () -> {});
  }

  public BooleanProperty notesShown() {
    return model.notesShown;
  }

  public Node notes() {
    TextArea text = Nodes.withId("notes", Nodes.textArea("Notes"));
    text.setPromptText("What you found and what you tried. Hide values does not change notes.");
    text.setWrapText(true);
    text.textProperty().bindBidirectional(model.notes);
    VBox.setVgrow(text, Priority.ALWAYS);
    Label outcome = Nodes.withId("investigation-outcome", Nodes.paragraph("", "muted"));
    outcome.textProperty().bind(model.outcome);
    return Nodes.shownWhile(
        model.notesShown,
        Nodes.styled(
            new VBox(
                Nodes.row(
                    Nodes.label("Notes", "card-title"),
                    Nodes.spacer(),
                    Nodes.link("Close", () -> model.notesShown.set(false))),
                new ActivityView(model.activity),
                text,
                outcome,
                Nodes.withId(
                    "save-investigation",
                    Nodes.button("Save the investigation", () -> model.save(false, () -> {})))),
            "notes-drawer"));
  }

  private void onceNotesAreSafe(Runnable action) {
    if (!model.hasUnsavedNotes()) {
      action.run();
      return;
    }
    ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.YES);
    ButtonType discard = new ButtonType("Discard", ButtonBar.ButtonData.NO);
    Alert question =
        new Alert(
            Alert.AlertType.CONFIRMATION,
            "Save them with the investigation first?",
            save,
            discard,
            ButtonType.CANCEL);
    question.initOwner(stage);
    question.setTitle("Skewlab");
    question.setHeaderText("Your notes are not saved");
    question
        .resultProperty()
        .subscribe(
            (none, answer) -> {
              if (answer.equals(save)) {
                model.save(false, action);
              } else if (answer.equals(discard)) {
                action.run();
              }
            });
    question.show();
  }
}
