package skewlab.ui.common;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import skewlab.keys.Residues;
import skewlab.keys.Spread;

/** A count on a slider that stops only at values that are exact, with a field for any other. */
public final class CountSlider extends VBox {
  /** The partition counts for which one scan is exact. */
  public static final List<Integer> PARTITION_STOPS = Residues.divisors(Spread.USUAL_MODULUS, 4000);

  private final List<Integer> stops;
  private final ValueField<Long> field;
  private final Slider slider;
  private boolean showing;

  public CountSlider(String id, String name, List<Integer> stops, int most, IntConsumer onChange) {
    this.stops = stops;
    field =
        ValueField.ofCount(id + "-field", name, most, count -> onChange.accept(count.intValue()));
    slider =
        Nodes.withId(
            id + "-slider", Nodes.styled(new Slider(0, stops.size() - 1, 0), Styles.SMALL));
    slider.setSkin(new ProgressSliderSkin(slider));
    slider.setBlockIncrement(1);
    slider.setAccessibleText(name);
    slider
        .valueProperty()
        .subscribe(
            (before, position) -> {
              if (!showing) {
                onChange.accept(stops.get((int) Math.round(position.doubleValue())));
              }
            });
    getChildren().addAll(field, slider);
  }

  public void show(int count) {
    field.show((long) count);
    int stop = Collections.binarySearch(stops, count);
    // The thumb is left where the pointer holds it, or dragging would stutter.
    if (stop != Math.round(slider.getValue())) {
      showing = true;
      slider.setValue(stop >= 0 ? stop : -stop - 1.5);
      showing = false;
    }
  }
}
