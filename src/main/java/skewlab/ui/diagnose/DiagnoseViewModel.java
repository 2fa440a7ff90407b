package skewlab.ui.diagnose;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.chart.Drawing;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.KeyHint;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.eventlog.EventLog;
import skewlab.eventlog.SampleLog;
import skewlab.run.Run;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Threads;

/** What the Diagnose screen shows and does. What is open stays until another log has loaded. */
final class DiagnoseViewModel {

  private final Desktop desktop;
  private final RecentLogs recent;
  private final Consumer<ShuffleContext> confirmWithData;
  private final Consumer<ShuffleContext> tryFixes;
  private final Activity loading;
  private final Activity drawing;
  private final ObjectProperty<@Nullable OpenLog> opened = new SimpleObjectProperty<>();
  private final ObservableList<EventLog> choices = FXCollections.observableArrayList();
  private final ObservableList<StageEntry> entries = FXCollections.observableArrayList();
  private final ObjectProperty<@Nullable StageDiagnosis> chosen = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable StageFigures> figures = new SimpleObjectProperty<>();

  /** The log with its real values, where what is on screen has aliases. */
  private final ObjectProperty<@Nullable OpenLog> real = new SimpleObjectProperty<>();

  private final Set<String> lookedAt = new HashSet<>();
  private final Activity hiding;
  private @Nullable Aliases aliases;

  final StringProperty filter = new SimpleStringProperty("");
  final BooleanProperty byQuery = new SimpleBooleanProperty();

  /** A row of the shown stage's tasks, or {@link Drawing#NOTHING}. */
  final IntegerProperty selectedTask = new SimpleIntegerProperty(Drawing.NOTHING);

  DiagnoseViewModel(
      Threads threads,
      Desktop desktop,
      RecentLogs recent,
      Consumer<ShuffleContext> confirmWithData,
      Consumer<ShuffleContext> tryFixes) {
    this.desktop = desktop;
    this.recent = recent;
    this.confirmWithData = confirmWithData;
    this.tryFixes = tryFixes;
    loading = new Activity(threads);
    drawing = new Activity(threads);
    hiding = new Activity(threads);
    filter.addListener((property, before, after) -> list());
    byQuery.addListener((property, before, after) -> list());
  }

  void open(Path path) {
    loading.start(
        "Looking for the log",
        progress -> EventLog.findIn(path),
        logs -> {
          recent.add(path);
          if (logs.size() == 1) {
            read(logs.get(0), logs);
          } else {
            choices.setAll(logs);
          }
        });
  }

  void chooseFile() {
    desktop.chooseFile("Open an event log").ifPresent(this::open);
  }

  void chooseFolder() {
    desktop.chooseFolder("Open a folder of event logs").ifPresent(this::open);
  }

  void openChoice(EventLog log) {
    read(log, List.copyOf(choices));
  }

  void openSample() {
    loading.start(
        "Reading the sample",
        progress ->
            new OpenLog(SampleLog.NAME, Diagnosis.of(SampleLog.read(progress)), List.of(), true),
        this::show);
  }

  private void read(EventLog log, List<EventLog> siblings) {
    loading.start(
        "Reading the log",
        progress -> {
          Run run = log.read(progress);
          progress.report("Judging the stages", Progress.UNKNOWN);
          return new OpenLog(log.name(), Diagnosis.of(run), siblings, false);
        },
        this::show);
  }

  void close() {
    show(null);
  }

  /** All of a saved run's stages count as looked at, so that saving it again loses none. */
  void showSaved(@Nullable OpenLog log, String stage) {
    loading.cancel();
    lookedAt.clear();
    real.set(log);
    if (log != null) {
      log.diagnosis().stages().forEach(each -> lookedAt.add(each.stage().label()));
    }
    present(stage);
  }

  void hideValues(@Nullable Aliases newAliases) {
    aliases = newAliases;
    recent.setHidden(newAliases != null);
    present(chosenLabel());
  }

  String chosenLabel() {
    StageDiagnosis stage = chosen.get();
    return stage == null ? "" : stage.stage().label();
  }

  Set<String> lookedAt() {
    return Set.copyOf(lookedAt);
  }

  ObservableValue<@Nullable OpenLog> real() {
    return real;
  }

  private void show(@Nullable OpenLog log) {
    lookedAt.clear();
    real.set(log);
    present("");
  }

  private void present(String stage) {
    OpenLog log = real.get();
    Aliases hidingBy = aliases;
    hiding.cancel();
    if (log == null || hidingBy == null) {
      present(log, stage);
    } else {
      present(null, "");
      hiding.start(
          "Hiding values", progress -> log.hiddenBy(hidingBy), hidden -> present(hidden, stage));
    }
  }

  private void present(@Nullable OpenLog log, String stage) {
    choices.clear();
    choose(null);
    opened.set(log);
    filter.set("");
    list();
    choose(
        log == null || entries.isEmpty()
            ? null
            : log.diagnosis().labelled(stage).orElse(entries.get(0).stage()));
  }

  private void list() {
    OpenLog log = opened.get();
    entries.setAll(
        log == null
            ? List.of()
            : StageEntry.listOf(log.diagnosis().stages(), filter.get(), byQuery.get()));
  }

  /** A large stage takes a moment to lay out, and the last one stays on screen meanwhile. */
  void choose(@Nullable StageDiagnosis stage) {
    if (Objects.equals(stage, chosen.get())) {
      return;
    }
    chosen.set(stage);
    if (stage == null) {
      drawing.cancel();
      showFigures(null);
    } else {
      lookedAt.add(stage.stage().label());
      drawing.start("Drawing the stage", progress -> new StageFigures(stage), this::showFigures);
    }
  }

  private void showFigures(@Nullable StageFigures latest) {
    selectedTask.set(Drawing.NOTHING);
    figures.set(latest);
  }

  void confirmWithData() {
    shownShuffle().ifPresent(confirmWithData);
  }

  void tryFixes() {
    shownShuffle().ifPresent(tryFixes);
  }

  void copyQuery() {
    shownShuffle().map(ShuffleContext::confirmingQuery).ifPresent(desktop::copy);
  }

  private Optional<ShuffleContext> shownShuffle() {
    return Optional.ofNullable(figures.get()).map(shown -> shown.shuffle);
  }

  /** Where a typed key lands. Unquoted NULL is the null key; quotes make anything a string. */
  static String place(KeyHint hint, List<String> typed, List<@Nullable String> types) {
    List<@Nullable String> values = new ArrayList<>();
    for (String text : typed) {
      boolean quoted = text.length() >= 2 && text.startsWith("'") && text.endsWith("'");
      values.add(
          quoted
              ? text.substring(1, text.length() - 1)
              : text.equalsIgnoreCase("null") ? null : text);
    }
    try {
      return hint.place(values, types).sentence();
    } catch (BadInputException notPlaceable) {
      return String.valueOf(notPlaceable.getMessage());
    }
  }

  Activity loading() {
    return loading;
  }

  Activity drawing() {
    return drawing;
  }

  ObservableList<Path> recent() {
    return recent.paths();
  }

  /** The logs on offer, while the user has to choose one. Clearing it gives the choice up. */
  ObservableList<EventLog> choices() {
    return choices;
  }

  ObservableList<StageEntry> entries() {
    return entries;
  }

  ObservableValue<@Nullable OpenLog> opened() {
    return opened;
  }

  ObservableValue<@Nullable StageDiagnosis> chosen() {
    return chosen;
  }

  ObservableValue<@Nullable StageFigures> figures() {
    return figures;
  }
}
