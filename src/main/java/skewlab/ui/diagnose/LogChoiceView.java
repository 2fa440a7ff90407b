package skewlab.ui.diagnose;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.base.Units;
import skewlab.eventlog.EventLog;
import skewlab.ui.common.Nodes;

/** The applications and attempts in a folder or zip, of which the user picks one. */
final class LogChoiceView extends VBox {
  private static final DateTimeFormatter WRITTEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  LogChoiceView(DiagnoseViewModel model) {
    getStyleClass().addAll("panel", "roomy");
    FilteredList<EventLog> logs =
        new FilteredList<>(FXCollections.observableArrayList(model.choices()));
    TextField filter = new TextField();
    filter.setPromptText("Filter by name");
    filter.textProperty().subscribe(text -> logs.setPredicate(log -> matches(log, text)));
    ListView<EventLog> list =
        Nodes.withId("log-choices", Nodes.styled(new ListView<>(logs), "log-choices"));
    list.setPlaceholder(Nodes.label("No log matches.", "muted"));
    list.setCellFactory(any -> new Cell(model));
    list.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
            model.openChoice(list.getSelectionModel().getSelectedItem());
          }
        });
    VBox.setVgrow(list, Priority.ALWAYS);
    getChildren()
        .addAll(
            Nodes.row(
                Nodes.label("Which of these " + Units.whole(logs.size()) + " logs?", "headline"),
                Nodes.spacer(),
                Nodes.button("Cancel", model.choices()::clear)),
            Nodes.label(
                "Each application, and each attempt of one, has its own. Newest first.", "muted"),
            filter,
            list);
  }

  private static boolean matches(EventLog log, String text) {
    return (log.name() + " " + log.applicationName().orElse(""))
        .toLowerCase(Locale.ROOT)
        .contains(text.strip().toLowerCase(Locale.ROOT));
  }

  private static final class Cell extends ListCell<EventLog> {
    Cell(DiagnoseViewModel model) {
      setPrefWidth(0);
      setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(model::openChoice));
    }

    @Override
    protected void updateItem(@Nullable EventLog log, boolean empty) {
      super.updateItem(log, empty);
      setGraphic(
          log == null
              ? null
              : Nodes.row(
                  Nodes.label(log.applicationName().orElse("Unnamed application"), "strong"),
                  Nodes.label(log.name(), "muted"),
                  Nodes.spacer(),
                  Nodes.unshrinkable(
                      Nodes.label(
                          Units.bytes((double) log.storedBytes())
                              + " · "
                              + WRITTEN.format(Instant.ofEpochMilli(log.modifiedMillis())),
                          "muted"))));
    }
  }
}
