package skewlab.ui.common;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.fixes.Figure;

/** A tile for each figure. */
public final class FigureTiles extends WrappingRow {
  private final Map<String, Tile> tiles = new HashMap<>();

  public FigureTiles() {
    getStyleClass().add("even-row");
  }

  public void show(List<Figure> figures) {
    List<Tile> shown =
        figures.stream()
            .map(figure -> tiles.computeIfAbsent(figure.id(), Tile::new).show(figure))
            .toList();
    if (!shown.equals(getChildren())) {
      getChildren().setAll(shown);
    }
  }

  private static final class Tile extends VBox {
    private static final PseudoClass HOT = PseudoClass.getPseudoClass("hot");

    private final Label title = Nodes.paragraph("", "muted");
    private final Label before = Nodes.unshrinkable(Nodes.label("", "figure"));
    private final Label arrow = Nodes.unshrinkable(Nodes.label("→", "figure"));
    private final Label after = Nodes.unshrinkable(Nodes.label("", "figure"));
    private final Label note = Nodes.paragraph("", "muted");

    Tile(String id) {
      getStyleClass().addAll("panel", "tile");
      after.setId("tile-" + id);
      getChildren().addAll(title, Nodes.row(before, arrow, after), note);

      HBox.setHgrow(this, Priority.ALWAYS);
    }

    Tile show(Figure figure) {
      title.setText(figure.title());
      before.setText(figure.before());
      after.setText(figure.after());
      note.setText(figure.note());
      Nodes.show(note, !figure.note().isEmpty());
      before.pseudoClassStateChanged(HOT, figure.badBefore());
      after.pseudoClassStateChanged(HOT, figure.badAfter());
      Nodes.show(before, figure.changes());
      Nodes.show(arrow, figure.changes());
      return this;
    }
  }
}
