package skewlab.ui.keys;

import javafx.scene.control.Labeled;
import javafx.scene.layout.VBox;
import skewlab.shuffle.SqlText;
import skewlab.ui.common.Nodes;

/** The tables that a query can name, to switch between or close. */
final class OpenTables extends VBox {
  private final KeysViewModel model;

  OpenTables(KeysViewModel model) {
    this.model = model;
    getStyleClass().add("sidebar-section");
    setId("open-tables");
    model.tables.subscribe(this::show);
    model.opened.subscribe(this::show);
    model.shownAs.subscribe(this::show);
    show();
  }

  private void show() {
    getChildren().setAll(Nodes.label("Open tables, for SQL to name", "section-title"));
    for (KeysViewModel.Opened table : model.tables) {
      String name = model.shownAs.get().names().apply(SqlText.identifier(table.source().name()));
      Labeled title =
          table.equals(model.opened.get())
              ? Nodes.label(name, "strong")
              : Nodes.link(name, () -> model.choose(table));
      title.setMinWidth(0);
      getChildren()
          .add(Nodes.row(title, Nodes.spacer(), Nodes.link("Close", () -> model.close(table))));
    }
    Nodes.show(this, model.tables.stream().anyMatch(table -> !table.equals(model.opened.get())));
  }
}
