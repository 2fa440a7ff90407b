package skewlab.ui.diagnose;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.prefs.Preferences;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import skewlab.diagnosis.ShuffleContext;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Screen;
import skewlab.ui.common.Threads;

/** Which stage lost the time, and is it skew? */
public final class DiagnoseScreen implements Screen {
  private final DiagnoseViewModel model;

  /** The two consumers lead on to the screens that confirm a key and try fixes. */
  public DiagnoseScreen(
      Threads threads,
      Desktop desktop,
      Preferences preferences,
      Consumer<ShuffleContext> confirmWithData,
      Consumer<ShuffleContext> tryFixes) {
    model =
        new DiagnoseViewModel(
            threads, desktop, new RecentLogs(preferences), confirmWithData, tryFixes);
  }

  @Override
  public String title() {
    return "Diagnose";
  }

  @Override
  public Node createView() {
    return new DiagnoseView(model);
  }

  @Override
  public ObservableValue<String> status() {
    return model.opened().map(OpenLog::status).orElse("No log is open");
  }

  @Override
  public void open(Path path) {
    model.open(path);
  }

  /** Whether the open log is the bundled one, whose tables are the sample's and not on disk. */
  public boolean showsSample() {
    OpenLog log = model.opened().getValue();
    return log != null && log.sample();
  }
}
