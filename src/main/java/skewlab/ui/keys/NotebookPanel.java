package skewlab.ui.keys;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import skewlab.keys.Field;
import skewlab.keys.Spread;
import skewlab.recipes.Language;
import skewlab.recipes.NotebookCode;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.CodeView;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.ValueField;

/** The code to run in the user's own notebook, with their names filled in. */
final class NotebookPanel extends VBox {
  NotebookPanel(ObjectProperty<NotebookCode> wanted, Desktop desktop) {
    getStyleClass().addAll("panel", "source-panel");
    ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.PYSPARK);
    CodeView code = Nodes.withId("notebook-code", new CodeView());
    Button copy =
        Nodes.withId(
            "copy-notebook-code", Nodes.styled(Nodes.unshrinkable(new Button()), Styles.ACCENT));
    copy.setOnAction(
        event -> {
          desktop.copy(code.code());
          copy.setText("Copied");
        });
    ValueField<String> table =
        ValueField.ofName(
            "notebook-table",
            "Table",
            text ->
                wanted.set(
                    new NotebookCode(
                        text,
                        wanted.get().keys(),
                        wanted.get().salt(),
                        wanted.get().partitions())));
    ValueField<String> keys =
        ValueField.ofName(
            "notebook-keys",
            "Key",
            text ->
                wanted.set(
                    new NotebookCode(
                        wanted.get().table(),
                        Field.ofList(text),
                        wanted.get().salt(),
                        wanted.get().partitions())));
    ValueField<String> salt =
        ValueField.ofName(
            "notebook-salt",
            "Salt by",
            text ->
                wanted.set(
                    new NotebookCode(
                        wanted.get().table(),
                        wanted.get().keys(),
                        Field.ofText(text, ""),
                        wanted.get().partitions())));
    ValueField<Long> partitions =
        ValueField.ofCount(
            "notebook-partitions",
            "Partitions",
            Spread.MAX_PARTITIONS,
            count ->
                wanted.set(
                    new NotebookCode(
                        wanted.get().table(),
                        wanted.get().keys(),
                        wanted.get().salt(),
                        count.intValue())));
    getChildren()
        .addAll(
            Nodes.row(
                Nodes.label("Count the keys where the data lives", "card-title"),
                Nodes.spacer(),
                new ChoiceBar<>(List.of(Language.values()), Language::label, language),
                copy),
            Nodes.paragraph(
                "Run this in your notebook, on Spark 3.3 or later, and paste the line that it"
                    + " prints above. The line holds the top 50 keys and row counts, and no other"
                    + " data. Salt by a column that varies within a key, such as a row's id.",
                "muted"),
            Nodes.styled(new FlowPane(table, keys, salt, partitions), "csv-options"),
            code);
    setMinHeight(USE_PREF_SIZE);
    Runnable refresh =
        () -> {
          NotebookCode notebook = wanted.get();
          table.show(notebook.table());
          keys.show(notebook.keys().stream().map(Field::text).collect(joining(", ")));
          salt.show(notebook.salt().text());
          partitions.show((long) notebook.partitions());
          code.show(notebook.in(language.get()), language.get());
          copy.setText("Copy the code");
        };
    wanted.subscribe(refresh);
    language.subscribe(refresh);
    refresh.run();
  }
}
