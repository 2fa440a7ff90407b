package skewlab.ui;

import java.util.Comparator;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;

/**
 * The keys that a presenter's clicker sends, and those beside them on a keyboard. A screen with no
 * steps of its own is paged through while presenting, and then gives way to the next.
 */
final class Clicker {
  /** Of a page, so that its last line is still there after a step. */
  private static final double PAGE_SHARE = 0.85;

  private final Shell shell;
  private final BooleanProperty presenting;

  Clicker(Shell shell, BooleanProperty presenting) {
    this.shell = shell;
    this.presenting = presenting;
  }

  void press(KeyEvent key) {
    if (!key.isShortcutDown() && !key.isAltDown() && handles(key)) {
      key.consume();
    }
  }

  private boolean handles(KeyEvent key) {
    boolean typing =
        key.getTarget() instanceof TextInputControl || key.getTarget() instanceof ComboBoxBase;
    // A slider that was dragged keeps the focus, but only one that was tabbed to keeps the arrows.
    boolean adjusting =
        typing || (key.getTarget() instanceof Slider slider && slider.isFocusVisible());
    return switch (key.getCode()) {
      case F5 -> present(!presenting.get());
      case ESCAPE -> presenting.get() && present(false);
      case PAGE_DOWN -> step(true);
      case PAGE_UP -> step(false);
      case RIGHT -> !adjusting && step(true);
      case LEFT -> !adjusting && step(false);
      case R -> !typing && reset();
      default -> false;
    };
  }

  private boolean present(boolean on) {
    presenting.set(on);
    return true;
  }

  private boolean step(boolean forward) {
    if (shell.current().getValue().step(forward)) {
      return true;
    }
    if (presenting.get() && !page().map(page -> scroll(page, forward)).orElse(false)) {
      shell.showNeighbour(forward);
    }
    return presenting.get();
  }

  private boolean reset() {
    shell.current().getValue().reset();
    if (presenting.get()) {
      page().ifPresent(page -> page.setVvalue(0));
    }
    return presenting.get();
  }

  /** The widest of the screen's scrolling parts, which leaves out its sidebar. */
  private Optional<ScrollPane> page() {
    return shell.getCenter().lookupAll(".scroll-pane").stream()
        .filter(ScrollPane.class::isInstance)
        .map(ScrollPane.class::cast)
        .max(Comparator.comparingDouble(ScrollPane::getWidth));
  }

  private static boolean scroll(ScrollPane page, boolean down) {
    double shown = page.getViewportBounds().getHeight();
    double hidden = page.getContent().getLayoutBounds().getHeight() - shown;
    double from = page.getVvalue();
    if (hidden >= 1) {
      page.setVvalue(
          Math.max(0, Math.min(1, from + (down ? 1 : -1) * PAGE_SHARE * shown / hidden)));
    }
    return page.getVvalue() != from;
  }
}
