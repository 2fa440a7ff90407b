package skewlab.ui.diagnose;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.diagnosis.Key;
import skewlab.diagnosis.KeyHint;
import skewlab.diagnosis.ShuffleContext;
import skewlab.ui.common.KeyTypes;
import skewlab.ui.common.Nodes;

/** Tests a value against the hot partition, and gives the query that settles which key is hot. */
final class KeyView {

  private KeyView() {}

  static Node of(StageFigures figures, DiagnoseViewModel model) {
    ShuffleContext shuffle = figures.shuffle.get().orElse(null);
    if (shuffle == null) {
      return Nodes.paragraph("No shuffle by key is on record for this stage.", "muted");
    }
    return figures.keyHint == null
        ? query(shuffle, model)
        : Nodes.evenRow(test(figures.keyHint), query(shuffle, model));
  }

  private static Region test(KeyHint hint) {
    String invitation =
        "Type a value, or NULL, to see where it hashes to. Quotes make 'NULL' or '' a string.";
    Label answer = Nodes.withId("key-landing", Nodes.paragraph(invitation, "muted"));
    List<TextField> fields = new ArrayList<>();
    List<@Nullable String> types = new ArrayList<>();
    Runnable place =
        () -> {
          List<String> typed = fields.stream().map(TextField::getText).toList();
          answer.setText(typed.contains("") ? invitation : place(hint, typed, types));
        };
    HBox inputs = Nodes.row();
    for (Key key : hint.keys()) {
      int column = fields.size();
      TextField field = Nodes.styled(new TextField(), "key-value");
      field.setPromptText(key.text() + (key.type() == null ? "" : " (" + key.type() + ")"));
      field.setAccessibleText(field.getPromptText());
      HBox.setHgrow(field, Priority.ALWAYS);
      field.textProperty().subscribe(place);
      fields.add(field);
      types.add(key.type());
      inputs.getChildren().add(field);
      if (key.type() == null) {
        ComboBox<String> type =
            Nodes.choice(
                "The type of " + key.text(),
                KeyTypes.COMMON,
                name -> name,
                name -> {
                  types.set(column, name);
                  place.run();
                });
        type.setPromptText("Its type");
        inputs.getChildren().add(Nodes.unshrinkable(type));
      }
    }
    return Nodes.column(
        Nodes.styled(
            Nodes.row(Nodes.paragraph("Is this value in the hot partition?", "strong")),
            "key-title"),
        inputs,
        answer);
  }

  private static Region query(ShuffleContext shuffle, DiagnoseViewModel model) {
    VBox column =
        Nodes.column(
            Nodes.styled(
                Nodes.row(
                    Nodes.paragraph("This query lists the most common keys", "strong"),
                    Nodes.spacer(),
                    Nodes.withId(
                        "copy-query", Nodes.button("Copy", model::copyQuery, Styles.SMALL))),
                "key-title"),
            Nodes.paragraph(shuffle.confirmingQuery(), "mono", "query"));
    shuffle
        .queryCaveats()
        .forEach(caveat -> column.getChildren().add(Nodes.paragraph(caveat, "muted")));
    return column;
  }

  /** Where a typed key lands. Unquoted NULL is the null key; quotes make anything a string. */
  static String place(KeyHint hint, List<String> typed, List<@Nullable String> types) {
    List<@Nullable String> values = new ArrayList<>();
    for (String text : typed) {
      boolean quoted = text.length() >= 2 && text.startsWith("'") && text.endsWith("'");
      values.add(
          quoted
              ? text.substring(1, text.length() - 1)
              : text.equalsIgnoreCase("null") ? null : text);
    }
    try {
      return hint.place(values, types).sentence();
    } catch (BadInputException notPlaceable) {
      return String.valueOf(notPlaceable.getMessage());
    }
  }
}
