package skewlab.ui.common;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import skewlab.base.Certainty;

/** A page's headline, the facts under it with how they are known, and its actions at the right. */
public final class Heading extends VBox {
  public Heading(String id, String headline, String facts, Certainty certainty, Node... actions) {

    VBox titles =
        Nodes.column(
            Nodes.withId(id, Nodes.paragraph(headline, "headline")),
            Nodes.row(
                Nodes.paragraph(facts, "muted"),
                Nodes.unshrinkable(Nodes.label(certainty.label(), "badge"))));
    getChildren().add(Nodes.wrappingRow(Nodes.styled(titles, "titles"), Nodes.row(actions)));
  }
}
