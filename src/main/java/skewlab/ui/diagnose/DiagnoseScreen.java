package skewlab.ui.diagnose;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.prefs.Preferences;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.base.Progress;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.PastedSummary;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.export.FindingSheets;
import skewlab.export.Sheet;
import skewlab.run.Run;
import skewlab.run.SavedRun;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Screen;
import skewlab.ui.common.Shareable;
import skewlab.ui.common.Threads;

/** Which stage lost the time, and is it skew? */
public final class DiagnoseScreen implements Screen, Shareable {
  private final DiagnoseViewModel model;
  private final Runnable toLessons;

  /** The two consumers lead on to the screens that confirm a key and try fixes. */
  public DiagnoseScreen(
      Threads threads,
      Desktop desktop,
      Preferences preferences,
      Consumer<ShuffleContext> confirmWithData,
      Consumer<ShuffleContext> tryFixes,
      Runnable toLessons) {
    this.toLessons = toLessons;
    model =
        new DiagnoseViewModel(
            threads, desktop, new RecentLogs(preferences), confirmWithData, tryFixes);
  }

  /** Loads the code that the first log will need, on any thread. */
  public static void warmUp() {
    try {
      StageFigures unused =
          new StageFigures(OpenLog.sample(Progress.IGNORED).diagnosis().stages().get(0));
    } catch (IOException noScratchFolder) {
      throw new UncheckedIOException(noScratchFolder);
    }
  }

  @Override
  public String title() {
    return "Diagnose";
  }

  @Override
  public Node createView() {
    return new DiagnoseView(model, toLessons);
  }

  @Override
  public ObservableValue<String> status() {
    return model.opened().map(OpenLog::status).orElse("No log is open");
  }

  @Override
  public void open(Path path) {
    model.opener.open(path);
  }

  /** Whether the open log is the bundled one, whose tables are the sample's and not on disk. */
  public boolean showsSample() {
    OpenLog log = model.opened().getValue();
    return log != null && log.sample();
  }

  @Override
  public void hideValues(@Nullable Aliases aliases) {
    model.hideValues(aliases);
  }

  @Override
  public List<Offer> offers() {
    PastedSummary summary = model.opener.summary.getValue();
    if (summary != null && model.opener.page.get() == LogOpener.Page.PASTE) {
      return List.of(
          new Offer(
              "This summary",
              () ->
                  List.of(
                      Sheet.ofCharts(
                          summary.finding().headline(),
                          "A stage's summary metrics, pasted from the Spark UI",
                          summary.finding().certainty(),
                          PasteView.panels(summary)))));
    }
    OpenLog log = model.opened().getValue();
    StageDiagnosis stage = model.stages.chosen().getValue();
    return log == null || stage == null
        ? List.of()
        : List.of(
            new Offer("This stage", () -> List.of(FindingSheets.of(log.diagnosis().run(), stage))),
            new Offer("The whole run", () -> FindingSheets.report(log.diagnosis())));
  }

  @Override
  public void reset() {
    model.stages.reset();
  }

  public void offerToAttach() {
    model.opener.page.set(LogOpener.Page.ATTACH);
  }

  public void offerToPaste() {
    model.opener.page.set(LogOpener.Page.PASTE);
  }

  /** With its real values. */
  public ObservableValue<@Nullable Run> openRun() {
    return model.real().map(log -> log.diagnosis().run());
  }

  public String stageLabel() {
    return model.stages.chosenLabel();
  }

  /** As they are on screen. The answer does the slow part, on any thread. */
  public Supplier<Optional<SavedRun>> stagesLookedAt() {
    Optional<OpenLog> log = Optional.ofNullable(model.opened().getValue());
    Set<String> labels = model.lookedAt();
    return () ->
        log.map(
            open -> SavedRun.of(open.diagnosis().run(), stage -> labels.contains(stage.label())));
  }

  /** With null, the screen is emptied. */
  public void showSaved(String name, @Nullable Diagnosis diagnosis, String stage) {
    model.showSaved(
        diagnosis == null ? null : new OpenLog(name, diagnosis, List.of(), false), stage);
  }
}
