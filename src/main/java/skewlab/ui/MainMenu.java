package skewlab.ui;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Alert;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import skewlab.base.ErrorLog;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Screen;
import skewlab.ui.diagnose.DiagnoseScreen;
import skewlab.ui.fixlab.FixLabScreen;
import skewlab.ui.share.InvestigationControls;
import skewlab.ui.share.TicketButton;

/** The menu bar, which holds every shortcut. On a Mac it is the system's. */
record MainMenu(
    Stage stage,
    Shell shell,
    Desktop desktop,
    Look look,
    InvestigationControls investigation,
    TicketButton ticket,
    DiagnoseScreen diagnose,
    FixLabScreen fixLab,
    BooleanProperty hidden,
    Consumer<Path> opener) {
  MenuBar build() {
    MenuBar bar =
        new MenuBar(
            file(),
            edit(),
            view(),
            new Menu(
                "_Help",
                null,
                item("Terms", "F1", () -> Glossary.show(stage)),
                item("About Skewlab", this::about)));
    bar.setUseSystemMenuBar(true);
    bar.setMinWidth(Region.USE_PREF_SIZE);
    return bar;
  }

  private Menu file() {
    return new Menu(
        "_File",
        null,
        item(
            "Open a file…",
            "Shortcut+O",
            () -> desktop.chooseFile("Open a file").ifPresent(opener)),
        item(
            "Open a folder…",
            "Shortcut+Shift+O",
            () -> desktop.chooseFolder("Open a folder").ifPresent(opener)),
        item("Attach to a Spark UI…", "Shortcut+L", () -> onDiagnose(diagnose::offerToAttach)),
        item("Paste a table from a Spark UI…", () -> onDiagnose(diagnose::offerToPaste)),
        new SeparatorMenuItem(),
        item("Save the investigation", "Shortcut+S", () -> investigation.save(false)),
        item("Save the investigation as…", "Shortcut+Shift+S", () -> investigation.save(true)),
        item("Export…", "Shortcut+E", ticket::export),
        new SeparatorMenuItem(),
        item(
            "Quit",
            "Shortcut+Q",
            () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))));
  }

  private Menu edit() {
    MenuItem undo = item("Undo in the Fix lab", "Shortcut+Z", fixLab::undo);
    MenuItem redo = item("Redo", "Shortcut+Shift+Z", fixLab::redo);
    Stream.of(undo, redo)
        .forEach(
            each ->
                each.disableProperty().bind(shell.current().map(screen -> !screen.equals(fixLab))));
    return new Menu(
        "_Edit",
        null,
        undo,
        redo,
        new SeparatorMenuItem(),
        item("Copy a picture for a ticket", "Shortcut+Shift+C", ticket::copyPicture));
  }

  private Menu view() {
    Menu view = new Menu("_View");
    for (Screen screen : shell.screens()) {
      view.getItems()
          .add(
              item(
                  screen.title(),
                  "Shortcut+" + (view.getItems().size() + 1),
                  () -> shell.show(screen)));
    }
    view.getItems()
        .addAll(
            new SeparatorMenuItem(),
            tick("Notes", "Shortcut+Shift+N", investigation.notesShown()),
            tick("Hide values", "Shortcut+Shift+H", hidden),
            tick("Dark theme", "Shortcut+Shift+D", look.dark),
            new SeparatorMenuItem(),
            item("Larger text", "Shortcut+Equals", () -> look.scaleText(1)),
            item("Smaller text", "Shortcut+Minus", () -> look.scaleText(-1)),
            item("Usual text size", "Shortcut+0", () -> look.scaleText(0)),
            tick("Present", "F5", shell.presenting()));
    return view;
  }

  private void onDiagnose(Runnable action) {
    shell.show(diagnose);
    action.run();
  }

  private void about() {
    Alert about =
        new Alert(
            Alert.AlertType.INFORMATION,
            "Finds data skew in Apache Spark jobs and previews its fixes.\n\nJava "
                + Runtime.version()
                + "\nUnexpected errors are logged in "
                + ErrorLog.file());
    about.initOwner(stage);
    about.setTitle("About Skewlab");
    about.setHeaderText(
        "Skewlab "
            + requireNonNullElse(MainMenu.class.getPackage().getImplementationVersion(), ""));
    about.show();
  }

  private static MenuItem item(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setOnAction(event -> action.run());
    return item;
  }

  private static MenuItem item(String text, String shortcut, Runnable action) {
    MenuItem item = item(text, action);
    item.setAccelerator(KeyCombination.valueOf(shortcut));
    return item;
  }

  private static MenuItem tick(String text, String shortcut, BooleanProperty on) {
    CheckMenuItem item = new CheckMenuItem(text);
    item.setAccelerator(KeyCombination.valueOf(shortcut));
    item.selectedProperty().bindBidirectional(on);
    return item;
  }
}
