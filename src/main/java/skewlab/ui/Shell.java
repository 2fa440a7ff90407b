package skewlab.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Screen;

/** The frame around the screens: tabs, the Open button, dropping files and the status bar. */
final class Shell extends BorderPane {
  private final ObjectProperty<Screen> current;
  private final Map<Screen, Node> views = new HashMap<>();

  /** The actions stand at the right of the top bar. */
  Shell(List<Screen> screens, Desktop desktop, Node... actions) {
    current = new SimpleObjectProperty<>(screens.get(0));
    MenuButton open =
        new MenuButton(
            "Open",
            null,
            openItem("File…", "Shortcut+O", () -> desktop.chooseFile("Open a file")),
            openItem("Folder…", "Shortcut+Shift+O", () -> desktop.chooseFolder("Open a folder")));
    setTop(
        Nodes.styled(
            Nodes.row(
                Nodes.label("Skewlab", "brand"),
                Nodes.styled(new ChoiceBar<>(screens, Screen::title, current), "tabs"),
                Nodes.spacer(),
                Nodes.row(Nodes.withId("open", open), Nodes.row(actions))),
            "top-bar"));
    Label status = Nodes.withId("status", Nodes.label("", "muted"));
    status.textProperty().bind(current.flatMap(Screen::status));
    setBottom(Nodes.styled(Nodes.row(status), "bottom-bar"));
    current.subscribe(screen -> setCenter(views.computeIfAbsent(screen, Screen::createView)));
    acceptDrops();
  }

  ObservableValue<Screen> current() {
    return current;
  }

  void show(Screen screen) {
    current.set(screen);
  }

  private MenuItem openItem(String text, String shortcut, Supplier<Optional<Path>> dialog) {
    MenuItem item = new MenuItem(text);
    item.setAccelerator(KeyCombination.valueOf(shortcut));
    item.setOnAction(event -> dialog.get().ifPresent(current.get()::open));
    return item;
  }

  private void acceptDrops() {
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
          event.getDragboard().getFiles().stream()
              .findFirst()
              .map(File::toPath)
              .ifPresent(current.get()::open);
          event.setDropCompleted(true);
        });
  }
}
