package skewlab.ui.learn;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import skewlab.learn.Control;
import skewlab.ui.common.ChoiceBar;
import skewlab.ui.common.Nodes;

/** A step's switches, sliders and buttons. They wait until the prediction is made. */
final class ControlsView extends FlowPane {
  private final StepViewModel model;

  ControlsView(StepViewModel model) {
    this.model = model;
    getStyleClass().add("step-controls");
    setMinHeight(USE_PREF_SIZE);
    disableProperty().bind(model.phase.isEqualTo(StepViewModel.Phase.PREDICT));
    for (Control control : model.step.controls().all()) {
      int index = getChildren().size();
      ObjectProperty<Integer> position = position(index);
      getChildren()
          .add(
              Nodes.withId(
                  "control-" + index,
                  switch (control.kind()) {
                    case SWITCH -> checkBox(control, position);
                    case SLIDER -> slider(control, position);
                    case BUTTONS -> buttons(control, position);
                  }));
    }
  }

  /** Follows the model, and tells it only of moves that the user made. */
  private ObjectProperty<Integer> position(int control) {
    ObjectProperty<Integer> position = new SimpleObjectProperty<>();
    model.choices.subscribe(choices -> position.set(choices.get(control)));
    position.subscribe(
        (before, moved) -> {
          if (!moved.equals(model.choices.get().get(control))) {
            model.choose(control, moved);
          }
        });
    return position;
  }

  private static Node checkBox(Control control, ObjectProperty<Integer> position) {
    CheckBox box = Nodes.checkBox(control.label(), on -> position.set(on ? 1 : 0));
    position.subscribe(option -> box.setSelected(option == 1));
    return box;
  }

  private static Node buttons(Control control, ObjectProperty<Integer> position) {
    ChoiceBar<Integer> bar =
        new ChoiceBar<>(
            IntStream.range(0, control.options().size()).boxed().toList(),
            option -> control.options().get(option).label(),
            position);
    // An underscore in a column's name is not a shortcut.
    bar.getChildren().forEach(button -> ((ButtonBase) button).setMnemonicParsing(false));
    return Nodes.row(Nodes.label(control.label(), "muted"), Nodes.styled(bar, "segments"));
  }

  private static Node slider(Control control, ObjectProperty<Integer> position) {
    Slider slider =
        Nodes.styled(new Slider(0, control.options().size() - 1, position.get()), Styles.SMALL);
    slider.setSkin(new ProgressSliderSkin(slider));
    slider.setBlockIncrement(1);
    slider.setMajorTickUnit(1);
    slider.setMinorTickCount(0);
    slider.setSnapToTicks(true);
    slider.setAccessibleText(control.label());
    slider.valueProperty().subscribe(value -> position.set((int) Math.round(value.doubleValue())));
    Label value = Nodes.label("", "strong");
    position.subscribe(
        option -> {
          value.setText(control.options().get(option).label());
          if (option != Math.round(slider.getValue())) {
            slider.setValue(option);
          }
        });
    return Nodes.styled(
        new VBox(Nodes.row(Nodes.label(control.label(), "muted"), Nodes.spacer(), value), slider),
        "stepped-slider");
  }
}
