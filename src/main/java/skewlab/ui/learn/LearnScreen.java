package skewlab.ui.learn;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Scenario;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Screen;
import skewlab.ui.common.Threads;

/** Why does skew happen? */
public final class LearnScreen implements Screen {
  /** A lesson is read from further away than the other screens. */
  private static final double TEXT_SCALE = 1.25;

  private final Threads threads;
  private final Desktop desktop;
  private final BiConsumer<Scenario, FixPlan> toFixLab;
  private @Nullable LearnViewModel model;

  /** The consumer opens the Fix lab on a scenario, with a plan already set. */
  public LearnScreen(Threads threads, Desktop desktop, BiConsumer<Scenario, FixPlan> toFixLab) {
    this.threads = threads;
    this.desktop = desktop;
    this.toFixLab = toFixLab;
  }

  @Override
  public String title() {
    return "Learn";
  }

  @Override
  public Node createView() {
    BorderPane view = new BorderPane();
    Node course = Nodes.scrolling(new CourseView(model(), desktop));
    model()
        .lesson
        .subscribe(
            lesson ->
                view.setCenter(
                    lesson == null
                        ? course
                        : new LessonView(
                            model(),
                            lesson,
                            desktop,
                            visit -> toFixLab.accept(visit.scenario(), visit.plan()))));
    Label opening = Nodes.shownWhile(model().opening.runningProperty(), Nodes.label("", "opening"));
    opening.textProperty().bind(model().opening.stepProperty());
    StackPane root = Nodes.styled(new StackPane(view, opening), "learn");
    root.getStylesheets()
        .add(requireNonNull(LearnScreen.class.getResource("learn.css")).toExternalForm());
    return enlarged(root);
  }

  @Override
  public ObservableValue<String> status() {
    return model()
        .lesson
        .map(
            lesson ->
                (lesson.isFreePlay() ? "" : "← and → step through the lesson · ")
                    + "R resets · F5 presents")
        .orElse("Lessons run offline, without Spark");
  }

  @Override
  public void open(Path path) {
    model().open(path);
  }

  @Override
  public boolean step(boolean forward) {
    LessonViewModel open = model().lesson.get();
    if (open != null && open.isFreePlay()) {
      return false;
    }
    if (forward) {
      model().next();
    } else {
      model().previous();
    }
    return true;
  }

  @Override
  public void reset() {
    model().reset();
  }

  /** In code, because JavaFX loses track of a font size in em that is set inside another. */
  private static Node enlarged(Node view) {
    Label windowText = new Label();
    Nodes.show(windowText, false);
    view.styleProperty()
        .bind(
            windowText
                .fontProperty()
                .map(font -> "-fx-font-size: " + Math.round(TEXT_SCALE * font.getSize()) + "px;"));
    return new StackPane(windowText, view);
  }

  /** Made on first use, so that the window does not wait for the course to be parsed. */
  private LearnViewModel model() {
    if (model == null) {
      model = new LearnViewModel(threads);
    }
    return model;
  }
}
