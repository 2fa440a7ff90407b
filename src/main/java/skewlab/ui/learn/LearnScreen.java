package skewlab.ui.learn;

import java.nio.file.Path;
import java.util.function.BiConsumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Scenario;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Screen;
import skewlab.ui.common.Threads;

/** Why does skew happen? */
public final class LearnScreen implements Screen {
  /** The consumer opens the Fix lab on a scenario, with a plan already set. */
  public LearnScreen(Threads threads, Desktop desktop, BiConsumer<Scenario, FixPlan> toFixLab) {}

  @Override
  public String title() {
    return "Learn";
  }

  @Override
  public Node createView() {
    return new VBox();
  }

  @Override
  public ObservableValue<String> status() {
    return new SimpleStringProperty("");
  }

  @Override
  public void open(Path path) {}
}
