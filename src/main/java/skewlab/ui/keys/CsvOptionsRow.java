package skewlab.ui.keys;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import skewlab.keys.CsvLayout;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.ValueField;

/** How a CSV file is being read. Changing an option reads it again. */
final class CsvOptionsRow extends FlowPane {
  private final KeysViewModel model;
  private final List<Consumer<Map<String, String>>> shows = new ArrayList<>();

  CsvOptionsRow(KeysViewModel model) {
    this.model = model;
    getStyleClass().add("csv-options");
    addText(CsvLayout.SEPARATOR, "Separator");
    addText(CsvLayout.SKIP_ROWS, "Title rows");
    addText(CsvLayout.ENCODING, "Encoding");
    addText(CsvLayout.NULL_TEXT, "Null as");
    addTick(CsvLayout.HEADER, "Header");
    addTick(CsvLayout.TRIM, "Trim spaces");
    addTick(CsvLayout.INFER_TYPES, "Infer types");
    model.csv.subscribe(
        source -> {
          Nodes.show(this, source != null);
          if (source != null) {
            Map<String, String> options = new HashMap<>(CsvLayout.DEFAULTS);
            options.putAll(source.options());
            shows.forEach(show -> show.accept(options));
          }
        });
  }

  private void addText(String option, String name) {
    ValueField<String> field =
        new ValueField<>(
            "csv-" + option,
            name,
            text -> text,
            text -> text,
            text -> model.setCsvOption(option, text));
    shows.add(options -> field.show(options.getOrDefault(option, "")));
    getChildren().add(field);
  }

  private void addTick(String option, String name) {
    CheckBox tick = Nodes.checkBox(name, on -> model.setCsvOption(option, on.toString()));
    shows.add(options -> tick.setSelected(Boolean.parseBoolean(options.get(option))));
    getChildren().add(tick);
  }
}
