package skewlab.ui.diagnose;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import skewlab.diagnosis.Key;
import skewlab.diagnosis.KeyHint;
import skewlab.diagnosis.ShuffleContext;
import skewlab.ui.common.Nodes;

/** Tests a value against the hot partition, and gives the query that settles which key is hot. */
final class KeyView {
  private KeyView() {}

  static Node of(StageFigures figures, DiagnoseModel model) {
    ShuffleContext shuffle = figures.shuffle;
    if (shuffle == null) {
      return Nodes.paragraph("The log shows no shuffle by key that this stage reads.", "muted");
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
    for (Key key : hint.keys()) {
      TextField field = Nodes.styled(new TextField(), "key-value");
      field.setPromptText(key.text() + (key.type() == null ? "" : " (" + key.type() + ")"));
      field.setAccessibleText(field.getPromptText());
      HBox.setHgrow(field, Priority.ALWAYS);
      field
          .textProperty()
          .addListener(
              (property, before, after) -> {
                List<String> typed = fields.stream().map(TextField::getText).toList();
                answer.setText(typed.contains("") ? invitation : DiagnoseModel.place(hint, typed));
              });
      fields.add(field);
    }
    return Nodes.column(
        Nodes.styled(
            Nodes.row(Nodes.label("Is this value in the hot partition?", "strong")), "key-title"),
        Nodes.row(fields.toArray(Node[]::new)),
        answer);
  }

  private static Region query(ShuffleContext shuffle, DiagnoseModel model) {
    VBox column =
        Nodes.column(
            Nodes.styled(
                Nodes.row(
                    Nodes.label("This query lists the most common keys", "strong"),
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
}
