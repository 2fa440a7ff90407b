package skewlab.ui.keys;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Locale;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import skewlab.base.Units;
import skewlab.keys.CsvLayout;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.ui.common.Nodes;

/** The sidebar, where the key's columns are ticked and the scan is started. */
final class KeyChooser extends VBox {
  private final KeysViewModel model;
  private final Label name = Nodes.label("", "card-title");
  private final Label facts = Nodes.paragraph("", "muted");
  private final FilteredList<Field> shownColumns;
  private final ObservableList<Field> columns = FXCollections.observableArrayList();

  KeyChooser(KeysViewModel model) {
    this.model = model;
    getStyleClass().add("sidebar");
    shownColumns = new FilteredList<>(columns);
    TextField filter = new TextField();
    filter.setPromptText("Filter columns");
    filter
        .textProperty()
        .subscribe(
            text ->
                shownColumns.setPredicate(
                    column ->
                        column
                            .name()
                            .toLowerCase(Locale.ROOT)
                            .contains(text.toLowerCase(Locale.ROOT))));
    ListView<Field> list =
        Nodes.styled(new ListView<>(shownColumns), "column-list", Tweaks.EDGE_TO_EDGE);
    list.setAccessibleText("Key columns");
    list.setCellFactory(unused -> new ColumnCell());
    list.setFocusTraversable(false);
    model.key.columns.subscribe(list::refresh);
    VBox.setVgrow(list, Priority.ALWAYS);

    TextField expression = Nodes.withId("key-expression", new TextField());
    expression.setPromptText("Or an expression, as lower(email)");
    expression.textProperty().bindBidirectional(model.key.expression);
    expression.setOnAction(event -> model.scan());
    Button scan = Nodes.withId("scan", Nodes.button("Scan for hot keys", model::scan));
    scan.setMaxWidth(Double.MAX_VALUE);
    Button rank =
        Nodes.withId("rank-columns", Nodes.button("Find skewed columns", model::rankColumns));
    rank.setMaxWidth(Double.MAX_VALUE);
    model.result.subscribe(
        result -> {
          scan.getStyleClass().remove(Styles.ACCENT);
          if (result == null) {
            scan.getStyleClass().add(Styles.ACCENT);
          }
        });

    VBox choice =
        new VBox(
            Nodes.section(
                filter, Nodes.label("Key columns, hashed in the order ticked", "section-title")),
            list,
            Nodes.section(expression, scan, rank));
    VBox.setVgrow(choice, Priority.ALWAYS);
    getChildren()
        .addAll(
            new OpenTables(model),
            Nodes.section(name, facts),
            Nodes.shownWhile(model.opened.isNotNull(), choice));
    name.textProperty()
        .bind(
            model
                .opened
                .flatMap(
                    opened ->
                        model.shownAs.map(shown -> shown.names().apply(opened.source().name())))
                .orElse("No table is open"));
    model.opened.subscribe(
        opened -> {
          filter.clear();
          columns.setAll(opened == null ? List.of() : opened.table().columns());

          facts.setText(
              opened == null
                  ? "Open a file or run a query, and choose its key here."
                  : describe(opened));
        });
  }

  private static String describe(KeysViewModel.Opened opened) {
    String columns = Units.counted(opened.table().columns().size(), "column");
    DataSource source = opened.source();
    boolean allText =
        source.kind() == DataSource.Kind.CSV
            && !Boolean.parseBoolean(opened.table().options().get(CsvLayout.INFER_TYPES));
    return (source.isRemote() ? "On the cluster" : source.kind().label())
        + " · "
        + columns
        + (allText
            ? ", all read as text. If the job has another type, scan an expression such as int(id)."
            : "");
  }

  private final class ColumnCell extends ListCell<Field> {
    @Override
    protected void updateItem(Field column, boolean empty) {
      super.updateItem(column, empty);
      if (empty) {
        setGraphic(null);
        return;
      }
      int place = model.key.columns.indexOf(column.name());
      CheckBox tick =
          Nodes.checkBox(
              column.name(),
              ticked -> {
                model.key.columns.remove(column.name());
                if (ticked) {
                  model.key.columns.add(column.name());
                }
              });
      tick.setSelected(place >= 0);
      tick.setDisable(!column.canBeHashed());
      Label type = Nodes.label(column.type().toLowerCase(Locale.ROOT), "muted", "column-type");
      HBox row = Nodes.row(tick, Nodes.spacer(), type);
      if (place >= 0 && model.key.columns.size() > 1) {
        row.getChildren()
            .add(1, Nodes.unshrinkable(Nodes.label(String.valueOf(place + 1), "badge")));
      }
      // Or a long name would widen the list instead of being shortened.
      setPrefWidth(0);
      setGraphic(row);
    }
  }
}
