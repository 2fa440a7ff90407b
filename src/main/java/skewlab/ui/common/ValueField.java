package skewlab.ui.common;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import skewlab.base.BadInputException;
import skewlab.base.TypedNumbers;
import skewlab.base.Units;

/**
 * A field for one value. It hands on what is typed at Enter or on leaving; what it cannot read
 * stays in place, with the reason under it.
 */
public final class ValueField<T> extends VBox {
  private static final PseudoClass WRONG = Styles.STATE_DANGER;

  private final TextField field = new TextField();
  private final Label complaint = Nodes.paragraph("", "complaint");
  private final Function<T, String> format;
  private String shown = "";

  /** {@code parse} throws a {@link BadInputException} for text that it cannot read. */
  public ValueField(
      String id,
      String name,
      Function<T, String> format,
      Function<String, T> parse,
      Consumer<T> onTyped) {
    this.format = format;
    getStyleClass().addAll("column", "value-field");
    field.setId(id);
    Label label = Nodes.unshrinkable(Nodes.label(name));
    label.setLabelFor(field);
    getChildren().addAll(Nodes.row(label, Nodes.spacer(), field), complaint);
    complain("");
    Runnable commit =
        () -> {
          try {
            if (!field.getText().equals(shown)) {
              T typed = parse.apply(field.getText());
              onTyped.accept(typed);
              replaceText(format.apply(typed));
            }
            complain("");
          } catch (BadInputException unreadable) {
            complain(String.valueOf(unreadable.getMessage()));
          }
        };
    field.setOnAction(event -> commit.run());
    field
        .focusedProperty()
        .subscribe(
            (before, focused) -> {
              if (!focused) {
                commit.run();
              }
            });
  }

  /** A field for a whole number from 1 up. */
  public static ValueField<Long> ofCount(
      String id, String name, long most, Consumer<Long> onTyped) {
    return new ValueField<>(
        id, name, Units::whole, text -> TypedNumbers.count(text, 1, most), onTyped);
  }

  /** A field for a size, which is blank while the size is 0, for unknown. */
  public static ValueField<Long> ofBytes(String id, String name, Consumer<Long> onTyped) {
    ValueField<Long> size =
        new ValueField<>(
            id,
            name,
            bytes -> bytes == 0 ? "" : Units.bytes((double) bytes),
            TypedNumbers::bytes,
            onTyped);
    size.field.setPromptText("as 80 MB");
    return size;
  }

  public static ValueField<String> ofName(String id, String name, Consumer<String> onTyped) {
    Function<String, String> parse =
        text -> {
          if (text.isBlank()) {
            throw new BadInputException("Type a name.");
          }
          return text.strip();
        };
    return Nodes.styled(new ValueField<>(id, name, text -> text, parse, onTyped), "wide");
  }

  /**
   * Shows a value without handing it on. What is being typed stays, unless the value has changed.
   */
  public void show(T value) {
    String text = format.apply(value);
    if (!text.equals(shown)) {
      replaceText(text);
      complain("");
    }
  }

  private void replaceText(String text) {
    shown = text;
    field.setText(text);
  }

  private void complain(String reason) {
    complaint.setText(reason);
    Nodes.show(complaint, !reason.isEmpty());
    field.pseudoClassStateChanged(WRONG, !reason.isEmpty());
  }
}
