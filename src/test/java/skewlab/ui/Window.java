package skewlab.ui;

import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javax.imageio.ImageIO;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import skewlab.spark.SharedSpark;
import skewlab.spark.SparkHub;

/** The real main window, headless, on the shared Spark worker, with a robot to work it. */
public final class Window extends FxRobot implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 120;

  /** What the window last put on the clipboard, and what its next dialog will answer. */
  public final FakeDesktop desktop = new FakeDesktop();

  final Preferences preferences = Preferences.userRoot().node("skewlab-test-" + UUID.randomUUID());
  private MainWindow main;
  private Stage stage;

  public Window() throws TimeoutException {
    this(SharedSpark.LOCAL);
  }

  Window(SparkHub spark) throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    FxToolkit.setupStage(
        primary -> {
          stage = primary;
          main = new MainWindow(stage, desktop, preferences, spark);
          main.show();
        });
  }

  Stage stage() {
    return stage;
  }

  public void openLog(Path log) {
    interact(() -> main.open(log));
  }

  Set<Color> coloursOf(Node node) {
    WaitForAsyncUtils.waitForFxEvents();
    WritableImage shot = onFxThread(() -> node.snapshot(null, null));
    int width = (int) shot.getWidth();
    return IntStream.range(0, width * (int) shot.getHeight())
        .mapToObj(i -> shot.getPixelReader().getColor(i % width, i / width))
        .collect(Collectors.toSet());
  }

  /** Saves what the window shows as a PNG. */
  public void photograph(Path file) throws IOException {
    moveTo(0, 0);
    WritableImage shot = onFxThread(() -> stage.getScene().snapshot(null));
    int width = (int) shot.getWidth();
    int height = (int) shot.getHeight();
    int[] pixels = new int[width * height];
    shot.getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, pixels, 0, width);
    ImageIO.write(image, "png", file.toFile());
  }

  /** As the title bar's button does. */
  public void requestClose() {
    interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
  }

  public void awaitClosed() {
    await(() -> !stage.isShowing(), () -> "The window stayed open");
  }

  /** Waits for a node that is showing, brings it into view and clicks it. */
  public void click(String query) {
    Node node = shown(query);
    interact(() -> scrollTo(node));
    WaitForAsyncUtils.waitForFxEvents();
    clickOn(node);
  }

  public void enter(String query, String text) {
    TextInputControl field = (TextInputControl) shown(query);
    click(query);
    interact(() -> field.setText(text));
    if (field instanceof TextField) {
      type(KeyCode.ENTER);
    }
  }

  public Node shown(String query) {
    await(() -> find(query).isPresent(), () -> query + " never showed");
    return onFxThread(() -> find(query).orElseThrow());
  }

  public boolean shows(String query) {
    return onFxThread(() -> find(query).isPresent());
  }

  /** All the text in and under a node, once it holds this part. */
  public String awaitText(String query, String part) {
    await(
        () -> textOf(query).contains(part),
        () -> query + " should say " + part + ", but says " + textOf(query));
    return onFxThread(() -> textOf(query));
  }

  @Override
  public void close() throws TimeoutException, BackingStoreException {
    FxToolkit.cleanupStages();
    preferences.removeNode();
  }

  private String textOf(String query) {
    return find(query).stream()
        .flatMap(node -> node.lookupAll("*").stream())
        .filter(node -> node instanceof Text && isShowing(node))
        .map(node -> ((Text) node).getText())
        .collect(joining(" "));
  }

  private Optional<Node> find(String query) {
    return lookup(query).queryAll().stream().filter(Window::isShowing).findFirst();
  }

  static boolean isShowing(Node node) {
    return node == null || (node.isVisible() && isShowing(node.getParent()));
  }

  private static void scrollTo(Node node) {
    for (Node above = node.getParent(); above != null; above = above.getParent()) {
      if (above instanceof ScrollPane pane) {
        double top = pane.getContent().sceneToLocal(node.localToScene(0, 0)).getY();
        double hidden =
            pane.getContent().getLayoutBounds().getHeight() - pane.getViewportBounds().getHeight();
        pane.setVvalue(hidden <= 0 ? 0 : Math.max(0, Math.min(1, (top - 100) / hidden)));
      }
    }
  }

  private void await(Callable<Boolean> condition, Callable<String> complaint) {
    try {
      WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> onFxThread(condition));
      WaitForAsyncUtils.waitForFxEvents();
    } catch (TimeoutException never) {
      throw new AssertionError(
          onFxThread(complaint) + ". Problems: " + onFxThread(() -> textOf(".problem")), never);
    }
  }

  private static <T> T onFxThread(Callable<T> work) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
  }
}
