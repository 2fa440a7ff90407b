package skewlab.ui.common;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A few choices side by side as quiet text, of which exactly one is chosen. */
public final class ChoiceBar<T> extends HBox {
  public ChoiceBar(List<T> choices, Function<T, String> name, Property<T> chosen) {
    getStyleClass().add("choice-bar");
    setMinWidth(USE_PREF_SIZE);
    for (T choice : choices) {
      ToggleButton button = Nodes.unshrinkable(new ToggleButton(name.apply(choice)));
      Runnable refresh = () -> button.setSelected(choice.equals(chosen.getValue()));
      button.setOnAction(
          event -> {
            chosen.setValue(choice);
            refresh.run();
          });
      chosen.addListener((observable, before, after) -> refresh.run());
      refresh.run();
      getChildren().add(button);
    }
  }
}
