package skewlab.ui.common;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** One of the window's screens, as the shell sees it. */
public interface Screen {
  /** The tab's text. */
  String title();

  /** Called once, when the screen is first shown. */
  Node createView();

  /** The text of the status bar while this screen shows. */
  ObservableValue<String> status();

  /** Opens a file or folder that was dropped or chosen while this screen showed. */
  void open(Path path);

  /** Opens files that were dropped together, of which most screens can show only the first. */
  default void openAll(List<Path> paths) {
    open(paths.get(0));
  }

  /** Answers an arrow key or a clicker, or returns false if the screen has no steps. */
  default boolean step(boolean forward) {
    return false;
  }

  /** Undoes what was tried on this screen, for the next question or the next audience. */
  default void reset() {}
}
