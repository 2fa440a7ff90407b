package skewlab.ui.diagnose;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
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
import skewlab.ui.common.Nodes;

/**
 * The applications and attempts in a folder, a zip or a History Server, of which the user picks
 * one.
 */
final class LogChoiceView extends VBox {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  private record Choice(String name, String id, String facts, Runnable open) {
    boolean matches(String filter) {
      String text = String.join(" ", name, id, facts).toLowerCase(Locale.ROOT);
      return Stream.of(filter.toLowerCase(Locale.ROOT).split(" ", -1)).allMatch(text::contains);
    }
  }

  static LogChoiceView ofFolder(LogOpener opener) {
    return new LogChoiceView(
        opener.choices.stream()
            .map(
                log ->
                    new Choice(
                        log.applicationName().orElse("Unnamed application"),
                        log.name(),
                        Units.bytes((double) log.storedBytes())
                            + " · "
                            + when(log.modifiedMillis()),
                        () -> opener.openChoice(log)))
            .toList(),
        "Each application, and each attempt of one, has its own. Newest first.",
        opener.choices::clear);
  }

  static LogChoiceView ofHistory(LogOpener opener) {
    return new LogChoiceView(
        opener.attempts().stream()
            .map(
                attempt ->
                    new Choice(
                        attempt.name(),
                        attempt.id(),
                        String.join(
                            " · ",
                            attempt.user(),
                            attempt.completed()
                                ? Units.duration((double) attempt.durationMillis())
                                : "incomplete",
                            when(attempt.startMillis())),
                        () -> opener.download(attempt)))
            .toList(),
        "This is a History Server. Click an application to download and read its log. Newest"
            + " first.",
        opener::leavePage);
  }

  private static String when(long millis) {
    return WHEN.format(Instant.ofEpochMilli(millis));
  }

  private LogChoiceView(List<Choice> choices, String explanation, Runnable giveUp) {
    getStyleClass().addAll("panel", "roomy");
    FilteredList<Choice> logs = new FilteredList<>(FXCollections.observableArrayList(choices));
    TextField filter = Nodes.withId("log-filter", new TextField());
    filter.setPromptText("Filter by name, id or date");
    filter.textProperty().subscribe(text -> logs.setPredicate(log -> log.matches(text)));
    ListView<Choice> list =
        Nodes.withId("log-choices", Nodes.styled(new ListView<>(logs), "log-choices"));
    list.setPlaceholder(Nodes.label("No log matches.", "muted"));
    list.setAccessibleText("Logs. Enter opens one");
    list.setCellFactory(any -> new Cell());
    list.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
            list.getSelectionModel().getSelectedItem().open().run();
          }
        });
    VBox.setVgrow(list, Priority.ALWAYS);
    String question =
        choices.size() == 1
            ? "There is one log here"
            : "Which of these " + Units.whole(choices.size()) + " logs?";
    getChildren()
        .addAll(
            Nodes.row(
                Nodes.label(question, "headline"), Nodes.spacer(), Nodes.button("Cancel", giveUp)),
            Nodes.paragraph(explanation, "muted"),
            filter,
            list);
  }

  private static final class Cell extends ListCell<Choice> {
    Cell() {
      setPrefWidth(0);
      setOnMouseClicked(
          event -> Optional.ofNullable(getItem()).map(Choice::open).ifPresent(Runnable::run));
    }

    @Override
    protected void updateItem(@Nullable Choice log, boolean empty) {
      super.updateItem(log, empty);
      setAccessibleText(log == null ? null : String.join(", ", log.name(), log.id(), log.facts()));
      setGraphic(
          log == null
              ? null
              : Nodes.row(
                  Nodes.label(log.name(), "strong"),
                  Nodes.label(log.id(), "muted"),
                  Nodes.spacer(),
                  Nodes.unshrinkable(Nodes.label(log.facts(), "muted"))));
    }
  }
}
