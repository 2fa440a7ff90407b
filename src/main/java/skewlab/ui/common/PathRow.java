package skewlab.ui.common;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A path to type or choose, for data to open. */
public final class PathRow {
  private PathRow() {}

  /** A field that opens its path at Enter. */
  public static TextField field(String id, StringProperty path, Runnable open) {
    TextField field = Nodes.withId(id, new TextField());
    field.setPromptText("Path of a Parquet, CSV, JSON, ORC, Avro or Delta file or folder");
    field.textProperty().bindBidirectional(path);
    field.setOnAction(event -> open.run());
    HBox.setHgrow(field, Priority.ALWAYS);
    return field;
  }

  public static HBox buttons(Desktop desktop, StringProperty path, Runnable open) {
    Consumer<Path> chosen =
        file -> {
          path.set(file.toString());
          open.run();
        };
    return Nodes.row(
        Nodes.button("File…", () -> desktop.chooseFile("Open a data file").ifPresent(chosen)),
        Nodes.button(
            "Folder…", () -> desktop.chooseFolder("Open a table's folder").ifPresent(chosen)));
  }
}
