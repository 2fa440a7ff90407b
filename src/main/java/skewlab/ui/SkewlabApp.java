package skewlab.ui;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.UserPreferences;
import skewlab.spark.SparkHub;
import skewlab.ui.common.Fonts;
import skewlab.ui.common.Threads;
import skewlab.ui.diagnose.DiagnoseScreen;

/** Starts JavaFX and opens the window. */
public final class SkewlabApp extends Application {
  // Held here because the logging framework forgets a logger, and its filter, that nobody holds.
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  private final SparkHub spark = new SparkHub(SparkHub.Launch.PLAIN);

  /**
   * Java 24 and later warn that JavaFX 21 uses Unsafe, and a jar cannot carry the flag that allows
   * it.
   */
  private static void silenceUnsafeWarning() {
    try {
      Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
      warned.setAccessible(true);
      warned.setBoolean(null, true);
    } catch (ReflectiveOperationException olderJava) {
      // It has no such warning.
    }
  }

  /** Returns when the window has closed. */
  public static void run(@Nullable Path log) {
    // JavaFX works from the class path, which is what lets the jar run with no flags, but it warns.
    JAVAFX_LOG.setFilter(
        entry -> !entry.getMessage().startsWith("Unsupported JavaFX configuration"));

    silenceUnsafeWarning();
    // A slider changes a dozen places. With the usual six, JavaFX also repaints all that lies
    // between.
    System.setProperty("prism.dirtyregioncount", "15");
    // The other cores are idle while JavaFX starts.
    CompletableFuture<?> unused =
        CompletableFuture.runAsync(
                () -> UserPreferences.get().get("", ""), Threads.ofWindow().background())
            .thenRun(DiagnoseScreen::warmUp);
    try {
      launch(SkewlabApp.class, log == null ? new String[0] : new String[] {log.toString()});
    } catch (UnsupportedOperationException noDisplay) {
      throw new BadInputException(
          "The window cannot open: "
              + noDisplay.getMessage()
              + ". It needs a display and, on Linux, GTK 3."
              + " The commands in skewlab --help need neither.",
          noDisplay);
    }
  }

  @Override
  public void init() {
    Threads.ofWindow().background().execute(Fonts::load);
  }

  @Override
  public void start(Stage stage) {
    Thread.setDefaultUncaughtExceptionHandler(new ErrorDialog(stage));
    MainWindow window =
        new MainWindow(stage, new WindowDesktop(stage), UserPreferences.get(), spark);
    getParameters().getRaw().forEach(log -> window.open(Path.of(log)));
    window.show();
  }

  @Override
  public void stop() {
    spark.close();
  }
}
