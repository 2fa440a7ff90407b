package skewlab.ui.fixlab;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import skewlab.base.Units;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.ui.common.Nodes;

/** Hot keys to tick, each with its share of the rows. */
final class KeyTicks extends VBox {
  private final Consumer<List<KeyValue>> onChange;
  private final Map<KeyValue, CheckBox> ticks = new LinkedHashMap<>();
  private List<KeyValue> chosen = List.of();

  KeyTicks(Consumer<List<KeyValue>> onChange) {
    this.onChange = onChange;
    getStyleClass().add("column");
  }

  void show(List<KeyCount> offered, List<KeyValue> newChosen, KeyProfile profile) {
    chosen = newChosen;
    // A log's unnamed keys are one value, and so one tick.
    Map<KeyValue, Long> rows = new LinkedHashMap<>();
    offered.forEach(key -> rows.merge(key.value(), key.rows(), Long::sum));
    if (!List.copyOf(rows.keySet()).equals(List.copyOf(ticks.keySet()))) {
      ticks.clear();
      getChildren().clear();
      rows.forEach(
          (key, count) -> {
            CheckBox tick = Nodes.checkBox(key.shortLabel(), ticked -> toggle(key, ticked));
            ticks.put(key, tick);
            getChildren()
                .add(
                    Nodes.row(
                        tick,
                        Nodes.spacer(),
                        Nodes.unshrinkable(
                            Nodes.label(Units.percent(profile.shareOf(count)), "muted"))));
          });
    }
    ticks.forEach((key, tick) -> tick.setSelected(chosen.contains(key)));
    Nodes.show(this, !offered.isEmpty());
  }

  private void toggle(KeyValue key, boolean ticked) {
    onChange.accept(
        ticked
            ? Stream.concat(chosen.stream(), Stream.of(key)).toList()
            : chosen.stream().filter(other -> !other.equals(key)).toList());
  }
}
