package skewlab.ui.common;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short ways to make the nodes that every screen needs. Their looks are in skewlab.css. */
public final class Nodes {
  private Nodes() {}

  public static <T extends Node> T styled(T node, String... styleClasses) {
    node.getStyleClass().addAll(styleClasses);
    return node;
  }

  public static <T extends Node> T withId(String id, T node) {
    node.setId(id);
    return node;
  }

  /** The name is what a screen reader says. */
  public static <T extends Node> T named(String name, T node) {
    node.setAccessibleText(name);
    return node;
  }

  public static Label label(String text, String... styleClasses) {
    return styled(new Label(text), styleClasses);
  }

  /** A label that wraps and is never cut short. */
  public static Label paragraph(String text, String... styleClasses) {
    Label label = label(text, styleClasses);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Button button(String text, Runnable action, String... styleClasses) {
    return acting(styled(new Button(text), styleClasses), action);
  }

  public static Hyperlink link(String text, Runnable action) {
    return acting(new Hyperlink(text), action);
  }

  /** The action runs when the user ticks or unticks it, not when the program does. */
  public static CheckBox checkBox(String text, Consumer<Boolean> action) {
    CheckBox box = new CheckBox(text);
    box.setMnemonicParsing(false);
    box.setOnAction(event -> action.accept(box.isSelected()));
    return box;
  }

  /** Tab leaves it, where JavaFX's own would type a tab and so trap the keyboard. */
  public static TextArea textArea(String name, String... styleClasses) {
    TextArea area = named(name, styled(new TextArea(), styleClasses));
    area.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.TAB && !key.isControlDown()) {
            key.consume();
            area.fireEvent(
                new KeyEvent(
                    KeyEvent.KEY_PRESSED,
                    "",
                    "",
                    KeyCode.TAB,
                    key.isShiftDown(),
                    /* controlDown= */ true,
                    false,
                    false));
          }
        });
    return area;
  }

  public static TextArea readOnly(String name, String text) {
    TextArea area = textArea(name, "mono");
    area.setText(text);
    area.setEditable(false);
    return area;
  }

  public static <T> ComboBox<T> choice(
      String title, List<T> choices, Function<T, String> name, Consumer<T> onChosen) {
    ComboBox<T> box = named(title, new ComboBox<>(FXCollections.observableArrayList(choices)));
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T choice) {
            return choice == null ? "" : name.apply(choice);
          }

          @Override
          public T fromString(String text) {
            throw new UnsupportedOperationException("not editable");
          }
        });
    box.valueProperty().subscribe((before, chosen) -> onChosen.accept(chosen));
    return box;
  }

  /** A sentence to heed. */
  public static Label caution(String text) {
    Label caution = paragraph(text, "caution");
    caution.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
    caution.setMaxWidth(Double.MAX_VALUE);
    return caution;
  }

  /** A group of a sidebar's controls. */
  public static VBox section(Node... children) {
    return styled(new VBox(children), "sidebar-section");
  }

  public static <T extends Region> T unshrinkable(T region) {
    region.setMinWidth(Region.USE_PREF_SIZE);
    return region;
  }

  public static HBox row(Node... children) {
    return styled(new HBox(children), "row");
  }

  /** The first takes the spare width, and the others go under it when there is none. */
  public static HBox wrappingRow(Region first, Node... others) {
    first.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(first, Priority.ALWAYS);
    HBox row = styled(new WrappingRow(first), "row");
    row.getChildren().addAll(others);
    return row;
  }

  /** Tab reaches the sidebar first. */
  public static BorderPane beside(Node sidebar, Node content) {
    BorderPane view = new BorderPane();
    view.setLeft(sidebar);
    view.setCenter(content);
    return view;
  }

  public static VBox column(Node... children) {
    return styled(new VBox(children), "column");
  }

  /** A row whose children get the same width, and the height of the tallest. */
  public static HBox evenRow(Region... children) {
    for (Region child : children) {
      child.setMinWidth(0);
      child.setPrefWidth(1);
      child.setMaxWidth(Double.MAX_VALUE);
      HBox.setHgrow(child, Priority.ALWAYS);
    }
    return styled(new WrappingRow(children), "even-row");
  }

  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** Fills its room with the content, and scrolls when the content's least size does not fit. */
  public static ScrollPane scrolling(Region content) {
    ScrollPane pane = new ScrollPane(content);
    // The skin keeps its viewport as one picture, all of which any change would paint again.
    pane.skinProperty()
        .subscribe(
            (before, skin) -> pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    pane.setFitToWidth(true);
    pane.setFitToHeight(true);
    // JavaFX decides on a scroll bar before text has wrapped, and so can leave it out.
    pane.vbarPolicyProperty()
        .bind(
            Bindings.when(content.heightProperty().greaterThan(pane.heightProperty()))
                .then(ScrollPane.ScrollBarPolicy.ALWAYS)
                .otherwise(ScrollPane.ScrollBarPolicy.AS_NEEDED));
    return pane;
  }

  /** Makes the node take up no room while the condition is false. */
  public static <T extends Node> T shownWhile(ObservableValue<Boolean> condition, T node) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(condition);
    return node;
  }

  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  private static <T extends ButtonBase> T acting(T button, Runnable action) {
    // An underscore in a column's name is not a shortcut.
    button.setMnemonicParsing(false);
    button.setOnAction(event -> action.run());
    return unshrinkable(button);
  }
}
