package skewlab.ui.fixlab;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import skewlab.keys.Field;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.ValueField;

/** A column: one of the data's if they are known, or else any name, for the code to use. */
final class ColumnChoice extends VBox {
  private final Consumer<Field> show;

  ColumnChoice(String id, String name, List<Field> columns, Consumer<Field> onChosen) {
    if (columns.isEmpty()) {
      ValueField<String> typed =
          ValueField.ofName(id, name, text -> onChosen.accept(Field.column(text, "")));
      show = column -> typed.show(column.name());
      getChildren().add(typed);
    } else {
      ComboBox<Field> choice =
          Nodes.withId(
              id,
              Nodes.styled(Nodes.choice(name, columns, Field::name, onChosen), "column-choice"));

      show = choice::setValue;
      getChildren().add(Nodes.row(Nodes.unshrinkable(Nodes.label(name)), Nodes.spacer(), choice));
    }
  }

  void show(Field column) {
    show.accept(column);
  }
}
