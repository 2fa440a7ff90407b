package skewlab.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.prefs.Preferences;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.stage.Stage;
import skewlab.base.Aliases;
import skewlab.chart.Panel;
import skewlab.diagnosis.ShuffleContext;
import skewlab.export.Sheet;
import skewlab.fixes.FixPlan;
import skewlab.fixes.LogScenario;
import skewlab.fixes.Scenario;
import skewlab.keys.DataSource;
import skewlab.keys.KeyProfile;
import skewlab.keys.SampleData;
import skewlab.spark.SparkHub;
import skewlab.ui.common.ChartCard;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Nodes;
import skewlab.ui.common.Screen;
import skewlab.ui.common.Shareable;
import skewlab.ui.common.Threads;
import skewlab.ui.compare.CompareScreen;
import skewlab.ui.diagnose.DiagnoseScreen;
import skewlab.ui.fixlab.FixLabScreen;
import skewlab.ui.keys.KeysScreen;
import skewlab.ui.keys.KeysViewModel;
import skewlab.ui.keys.SparkSettingsViewModel;
import skewlab.ui.learn.LearnScreen;
import skewlab.ui.share.InvestigationControls;
import skewlab.ui.share.InvestigationViewModel;
import skewlab.ui.share.TicketButton;
import skewlab.workspace.InvestigationFile;

/** Builds the screens and hands what one knows on to the next. */
public final class MainWindow {

  private final Stage stage;
  private final Preferences preferences;
  private final Look look;
  private final Shell shell;
  private final DiagnoseScreen diagnose;
  private final KeysViewModel keysModel;
  private final KeysScreen keys;
  private final CompareScreen compare;
  private final InvestigationControls investigation;
  private final Aliases aliases;
  private final FixLabScreen fixLab;

  /** The preferences hold what is remembered between runs, such as recent files. */
  public MainWindow(Stage stage, Desktop desktop, Preferences preferences, SparkHub spark) {
    this.stage = stage;
    this.preferences = preferences;
    look = new Look(preferences);
    Threads threads = Threads.ofWindow();
    StringProperty sparkStatus = new SimpleStringProperty("");
    spark.watchStatus(text -> threads.ui().execute(() -> sparkStatus.set(text)));

    fixLab =
        new FixLabScreen(
            threads,
            spark.service(),
            desktop,
            sparkStatus,
            new FixLabScreen.Exits(
                this::showKeys, this::scanSample, this::openData, this::confirm, this::openTables));
    keysModel = new KeysViewModel(threads, spark, fixLab::load);
    keys =
        new KeysScreen(
            keysModel,
            new SparkSettingsViewModel(threads, spark, preferences),
            desktop,
            sparkStatus,
            new KeysScreen.Exits(this::tryFixes, this::compareWith));
    Screen learn = new LearnScreen(threads, desktop, this::tryPlan);
    diagnose =
        new DiagnoseScreen(
            threads,
            desktop,
            preferences,
            shuffle -> confirm(scenarioOf(shuffle)),
            shuffle -> tryFixes(scenarioOf(shuffle)),
            () -> switchTo(learn));
    compare = new CompareScreen(threads, desktop, spark.service(), diagnose.openRun());

    aliases = Aliases.keptIn(preferences);
    BooleanProperty hidden = new SimpleBooleanProperty();
    hidden.subscribe(
        (before, hide) ->
            Stream.<Shareable>of(diagnose, keys, fixLab, compare)
                .forEach(screen -> screen.hideValues(hide ? aliases : null)));
    investigation =
        new InvestigationControls(
            stage,
            new InvestigationViewModel(
                threads,
                desktop,
                new OpenWork(diagnose, keysModel, fixLab, compare, this::switchTo),
                hidden::get));
    shell =
        new Shell(
            List.of(diagnose, keys, fixLab, compare, learn),
            this::openDropped,
            () -> Glossary.show(stage));
    TicketButton ticket = new TicketButton(stage, threads, desktop, this::offers, hidden);
    shell.setActions(
        new MainMenu(
                stage,
                shell,
                desktop,
                look,
                investigation,
                ticket,
                diagnose,
                fixLab,
                hidden,
                this::openOnThisScreen)
            .build(),
        Nodes.shownWhile(
            hidden,
            Nodes.withId("show-values", Nodes.button("Show values", () -> hidden.set(false)))),
        ticket);
    shell.setRight(investigation.notes());
  }

  public void show() {

    stage.setTitle("Skewlab");
    stage.getIcons().setAll(Look.icon());
    WindowSize.show(stage, look, shell, preferences);
  }

  /** Opens an event log or a saved investigation. */
  public void open(Path file) {
    shell.show(diagnose);
    openOnThisScreen(file);
  }

  private void openDropped(List<Path> files) {
    if (InvestigationFile.isNamedAsOne(files.get(0))) {
      investigation.open(files.get(0));
    } else {
      shell.current().getValue().openAll(files);
    }
  }

  private void openOnThisScreen(Path file) {
    openDropped(List.of(file));
  }

  /** A screen with no sheet of its own still has its charts. */
  private List<Shareable.Offer> offers() {
    Screen screen = shell.current().getValue();
    if (screen instanceof Shareable shareable) {
      return shareable.offers();
    }
    List<Panel> charts = ChartCard.panelsShowingIn(shell);
    return charts.isEmpty()
        ? List.of()
        : List.of(
            new Shareable.Offer(
                "These charts",
                () -> List.of(Sheet.ofCharts(screen.title(), "Skewlab", null, charts))));
  }

  private void switchTo(Screen screen) {
    shell.show(screen);
  }

  private void showKeys() {
    shell.show(keys);
  }

  private Scenario scenarioOf(ShuffleContext shuffle) {
    Scenario logged = LogScenario.of(shuffle);
    return diagnose.showsSample()
        ? logged.foundAt(SampleData.ORDERS)
        : LogScenario.localData(shuffle, aliases::reveal).map(logged::foundAt).orElse(logged);
  }

  private List<DataSource> openTables() {
    return keysModel.openTables();
  }

  private void compareWith(KeyProfile profile) {
    compare.compareWithEarlier(profile);
    shell.show(compare);
  }

  private void scanSample() {
    showKeys();
    keysModel.openSample();
  }

  private void openData(Path data) {
    showKeys();
    keysModel.openPath(data);
  }

  private void confirm(Scenario scenario) {
    // In this order, as Keys starts Spark on showing unless it knows that there is no data for it.
    keysModel.confirm(scenario);
    showKeys();
  }

  private void tryFixes(Scenario scenario) {
    fixLab.load(scenario);
    shell.show(fixLab);
  }

  private void tryPlan(Scenario scenario, FixPlan plan) {
    fixLab.load(scenario, plan);
    shell.show(fixLab);
  }
}
