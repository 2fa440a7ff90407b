package skewlab.ui.keys;

import java.util.List;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.PathRow;
import skewlab.ui.keys.KeysViewModel.Way;

/** The three ways in: a path, a query or pasted counts. Each keeps what was typed in it. */
final class SourcePanel extends VBox {
  private static final KeyCombination RUN = KeyCombination.valueOf("Shortcut+Enter");

  private final KeysViewModel model;

  SourcePanel(KeysViewModel model, Desktop desktop) {
    this.model = model;
    getStyleClass().addAll("panel", "source-panel");
    HBox file =
        Nodes.row(
            PathRow.field("data-path", model.path, model::open),
            openButton("open-data", "Open"),
            PathRow.buttons(desktop, model.path, model::open));
    HBox sql =
        Nodes.row(
            editor(
                "sql",
                model.sql,
                "SELECT * FROM parquet.`/data/orders` WHERE ordered_on >= '2026-01-01'"),
            openButton("run-sql", "Run"));

    TextField total = Nodes.withId("total-rows", new TextField());
    total.setPromptText("Total rows, as 160 M");
    total.textProperty().bindBidirectional(model.totalRows);
    total.setOnAction(event -> model.open());
    HBox counts =
        Nodes.row(
            editor(
                "counts",
                model.counts,
                "Paste the output of df.groupBy(key).count().orderBy(\"count\","
                    + " ascending=False).show(50, truncate=False), or a CSV or TSV of it"),
            Nodes.styled(
                new VBox(
                    total,
                    new ChoiceBar<>(
                        List.of("string", "int", "bigint", "date"), name -> name, model.keyType),
                    openButton("read-counts", "Read the counts")),
                "source-options"));

    getChildren()
        .addAll(
            Nodes.row(
                Nodes.label("Data", "card-title"),
                new ChoiceBar<>(List.of(Way.values()), Way::label, model.way),
                Nodes.spacer(),
                Nodes.link("Sample", model::openSample)),
            Nodes.shownWhile(model.way.isEqualTo(Way.FILE), file),
            Nodes.shownWhile(model.way.isEqualTo(Way.SQL), Nodes.styled(sql, "top-aligned")),
            Nodes.shownWhile(model.way.isEqualTo(Way.COUNTS), Nodes.styled(counts, "top-aligned")));
    setMinHeight(USE_PREF_SIZE);
  }

  private Button openButton(String id, String text) {
    return Nodes.withId(id, Nodes.button(text, model::open));
  }

  private TextArea editor(String id, StringProperty text, String prompt) {
    TextArea editor = Nodes.withId(id, Nodes.styled(new TextArea(), "mono"));
    editor.textProperty().bindBidirectional(text);
    editor.setPromptText(prompt);
    editor.setPrefRowCount(5);
    editor.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (RUN.match(event)) {
            event.consume();
            model.open();
          }
        });
    HBox.setHgrow(editor, Priority.ALWAYS);
    return editor;
  }
}
