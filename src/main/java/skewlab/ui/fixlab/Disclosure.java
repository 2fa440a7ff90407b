package skewlab.ui.fixlab;

import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.ui.common.Nodes;

/** Settings that are folded away under a line that sums them up. */
final class Disclosure extends VBox {
  private final Label summary = Nodes.label("", "muted");

  Disclosure(String title, Node... settings) {
    VBox body = Nodes.styled(new VBox(settings), "settings");
    FontIcon chevron = new FontIcon(Feather.CHEVRON_RIGHT);
    Hyperlink opener =
        Nodes.link(
            title,
            () -> {
              Nodes.show(body, !body.isVisible());
              chevron.setRotate(body.isVisible() ? 90 : 0);
            });
    opener.setGraphic(chevron);
    Nodes.show(body, false);
    getStyleClass().add("disclosure");
    getChildren().addAll(Nodes.row(opener, Nodes.spacer(), summary), body);
  }

  void sumUp(String text) {
    summary.setText(text);
  }
}
