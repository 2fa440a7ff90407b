package skewlab.ui.common;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.base.Certainty;

/** A page's headline, the facts under it with how they are known, and its actions at the right. */
public final class Heading extends HBox {
  public Heading(String id, String headline, String facts, Certainty certainty, Node... actions) {
    getStyleClass().add("row");
    VBox titles =
        Nodes.column(
            Nodes.withId(id, Nodes.paragraph(headline, "headline")),
            Nodes.row(
                Nodes.label(facts, "muted"),
                Nodes.unshrinkable(Nodes.label(certainty.label(), "badge"))));
    HBox.setHgrow(titles, Priority.ALWAYS);
    getChildren().add(titles);
    getChildren().addAll(actions);
  }
}
