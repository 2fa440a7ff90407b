package skewlab.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Screen;

/** The frame around the screens: tabs, actions, dropping files, the status bar and presenting. */
final class Shell extends BorderPane {
  private final List<Screen> screens;
  private final BooleanProperty presenting;
  private final HBox actions = Nodes.row();
  private final ObjectProperty<Screen> current;
  private final Map<Screen, Node> views = new HashMap<>();

  Shell(List<Screen> screens, Consumer<List<Path>> opener, Runnable showTerms) {
    this.screens = screens;
    presenting = new PresenterMode(this).onProperty();
    Button present =
        Nodes.withId("present", Nodes.button("", () -> presenting.set(!presenting.get())));
    present.textProperty().bind(presenting.map(on -> on ? "Leave" : "Present"));
    present.setTooltip(new Tooltip("Full screen and large type, for a projector (F5)"));
    current = new SimpleObjectProperty<>(screens.get(0));
    setTop(
        Nodes.styled(
            Nodes.wrappingRow(
                Nodes.styled(
                    Nodes.row(
                        Nodes.unshrinkable(Nodes.label("Skewlab", "brand")),
                        Nodes.styled(new ChoiceBar<>(screens, Screen::title, current), "tabs")),
                    "screens"),
                Nodes.row(
                    Nodes.shownWhile(presenting, Nodes.label(PresenterMode.HINT, "muted")),
                    Nodes.shownWhile(presenting.not(), actions),
                    present)),
            "top-bar"));

    // In a holder that stays, so that Tab always goes from the top bar into the screen.
    BorderPane holder = new BorderPane();
    setCenter(holder);
    current.subscribe(
        screen -> holder.setCenter(views.computeIfAbsent(screen, Screen::createView)));

    Label status = Nodes.withId("status", Nodes.label("", "muted"));
    status.textProperty().bind(current.flatMap(Screen::status));
    setBottom(
        Nodes.shownWhile(
            presenting.not(),
            Nodes.styled(
                Nodes.row(status, Nodes.spacer(), Nodes.link("What do the terms mean?", showTerms)),
                "bottom-bar")));
    acceptDrops(opener);
    addEventFilter(KeyEvent.KEY_PRESSED, new Clicker(this, presenting)::press);
  }

  /** They stand at the right of the top bar. */
  void setActions(Node... nodes) {
    actions.getChildren().setAll(nodes);
  }

  List<Screen> screens() {
    return screens;
  }

  BooleanProperty presenting() {
    return presenting;
  }

  ObservableValue<Screen> current() {
    return current;
  }

  void show(Screen screen) {
    current.set(screen);
  }

  /** Stays on the first screen or the last. */
  void showNeighbour(boolean next) {
    int wanted = screens.indexOf(current.get()) + (next ? 1 : -1);
    show(screens.get(Math.max(0, Math.min(screens.size() - 1, wanted))));
  }

  private void acceptDrops(Consumer<List<Path>> opener) {
    PseudoClass dropping = PseudoClass.getPseudoClass("dropping");
    setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            pseudoClassStateChanged(dropping, true);
          }
        });
    setOnDragExited(event -> pseudoClassStateChanged(dropping, false));
    setOnDragDropped(
        event -> {
          List<File> files = event.getDragboard().getFiles();
          if (!files.isEmpty()) {
            opener.accept(files.stream().map(File::toPath).toList());
          }
          event.setDropCompleted(true);
        });
  }
}
