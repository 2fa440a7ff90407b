package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
import skewlab.diagnosis.PastedSummary;
import skewlab.diagnosis.PastedTable;
import skewlab.diagnosis.PastedTasks;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.eventlog.EventLog;
import skewlab.eventlog.SampleLog;
import skewlab.live.Attempt;
import skewlab.live.Feed;
import skewlab.live.HistoryServer;
import skewlab.live.Login;
import skewlab.live.SparkServer;
import skewlab.live.UiAddress;
import skewlab.run.Run;
import skewlab.run.Stage;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Threads;

/** What the Diagnose screen shows and does. What is open stays until another log has loaded. */
final class DiagnoseViewModel {

  /** What shows in place of the start, or of the open log. */
  enum Page {
    NONE,
    ATTACH,
    PASTE,
    HISTORY
  }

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
  private final Watch watch;
  private final ObjectProperty<@Nullable PastedSummary> summary = new SimpleObjectProperty<>();
  private @Nullable HistoryServer history;
  private @Nullable Aliases aliases;

  /** Outlasts the moment in which the screen is empty while values are being hidden. */
  private String wantedStage = "";

  final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.NONE);
  final StringProperty address = new SimpleStringProperty("localhost:4040");
  final StringProperty pasted = new SimpleStringProperty("");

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
    watch = new Watch(threads, Watch.PAUSE, this::update);
    page.addListener((property, before, after) -> loading.cancel());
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

  void attach(String user, String secret) {
    String typed = address.get();
    loading.start(
        "Connecting",
        progress -> {
          UiAddress where = UiAddress.of(typed);
          return Map.entry(where, SparkServer.at(where, Login.of(user, secret)));
        },
        found -> {
          // Without the query, which may hold a token.
          address.set(found.getKey().toString());
          if (found.getValue() instanceof HistoryServer server) {
            history = server;
            if (found.getKey().historyId().isEmpty() || server.attempts().size() > 1) {
              page.set(Page.HISTORY);
            } else {
              download(server.attempts().get(0));
            }
          } else {
            follow((Feed) found.getValue(), found.getKey().toString(), List.of());
          }
        });
  }

  boolean addressIsInTheClear() {
    try {
      return UiAddress.of(address.get()).isInTheClear();
    } catch (BadInputException halfTyped) {
      return false;
    }
  }

  /** Those of the History Server that the open log, or the list on screen, came from. */
  List<Attempt> attempts() {
    return history == null ? List.of() : history.attempts();
  }

  void download(Attempt attempt) {
    HistoryServer server = requireNonNull(history);
    loading.start(
        "Downloading the log",
        progress ->
            new OpenLog(
                attempt.id(), Diagnosis.of(server.read(attempt, progress)), List.of(), false),
        log -> show(log, server));
  }

  void judgePasted() {
    String text = pasted.get();
    summary.set(null);
    loading.start(
        "Reading the table",
        progress -> PastedTable.of(text),
        found -> {
          if (found instanceof PastedTasks tasks) {
            show(new OpenLog("Pasted task table", tasks.diagnosis(), List.of(), false));
          } else {
            summary.set((PastedSummary) found);
          }
        });
  }

  void leavePage() {
    page.set(Page.NONE);
    if (real.get() == null) {
      history = null;
    }
  }

  void follow(Feed feed, String name, List<EventLog> siblings) {
    loading.start(
        "Reading what has run so far",
        progress -> watch.open(feed, name, siblings, progress),
        follower -> {
          show(follower.first());
          watch.adopt(follower);
        });
  }

  /** A later state of the run that is open. The user's stage, task and filter stay. */
  private void update(OpenLog log) {
    real.set(log);
    Aliases hidingBy = aliases;
    if (hidingBy == null) {
      refresh(log);
    } else {
      hiding.start("Hiding values", progress -> log.hiddenBy(hidingBy), this::refresh);
    }
  }

  private void read(EventLog log, List<EventLog> siblings) {
    if (log.isGrowing()) {
      follow(Feed.of(log), log.name(), siblings);
      return;
    }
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
    replace(log, null);
    if (log != null) {
      log.diagnosis().stages().forEach(each -> lookedAt.add(each.stage().label()));
    }
    present(stage);
  }

  void hideValues(@Nullable Aliases newAliases) {
    aliases = newAliases;
    recent.setHidden(newAliases != null);
    present(wantedStage);
  }

  String chosenLabel() {
    StageDiagnosis stage = chosen.get();
    return stage == null ? "" : stage.stage().label();
  }

  /** A live run may be gone for good, so all of it counts as looked at. */
  Set<String> lookedAt() {
    OpenLog log = real.get();
    return log == null || watch.state().getValue() == null
        ? Set.copyOf(lookedAt)
        : log.diagnosis().run().stages().stream().map(Stage::label).collect(toSet());
  }

  boolean valuesAreHidden() {
    return aliases != null;
  }

  ObservableValue<@Nullable OpenLog> real() {
    return real;
  }

  private void show(@Nullable OpenLog log) {
    show(log, null);
  }

  private void show(@Nullable OpenLog log, @Nullable HistoryServer from) {
    replace(log, from);
    present("");
  }

  private void replace(@Nullable OpenLog log, @Nullable HistoryServer from) {
    watch.forget();
    history = from;
    page.set(Page.NONE);
    lookedAt.clear();
    real.set(log);
  }

  private void present(String stage) {
    wantedStage = stage;
    OpenLog log = real.get();
    Aliases hidingBy = aliases;
    hiding.cancel();
    choices.clear();
    choose(null);
    filter.set("");
    if (log == null || hidingBy == null) {
      refresh(log);
    } else {
      refresh(null);
      update(log);
    }
  }

  private void refresh(@Nullable OpenLog log) {
    opened.set(log);
    list();
    if (log != null) {
      choose(
          log.diagnosis()
              .labelled(wantedStage)
              .or(() -> entries.stream().findFirst().map(StageEntry::stage))
              .orElse(null));
    }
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
      wantedStage = stage.stage().label();
      lookedAt.add(wantedStage);
      StageFigures shown = figures.get();
      if (shown != null && shown.stillHoldFor(stage)) {
        drawing.cancel();
      } else {
        drawing.start("Drawing the stage", progress -> new StageFigures(stage), this::showFigures);
      }
    }
  }

  private void showFigures(@Nullable StageFigures latest) {
    StageFigures shown = figures.get();
    int row =
        latest != null && latest.follows(shown)
            ? latest.rowOf(requireNonNull(shown), selectedTask.get())
            : Drawing.NOTHING;
    if (row != selectedTask.get()) {
      selectedTask.set(Drawing.NOTHING);
    }
    figures.set(latest);
    selectedTask.set(row);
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

  Watch watch() {
    return watch;
  }

  /** What the pasted text says, if it was a summary and not a task table. */
  ObservableValue<@Nullable PastedSummary> summary() {
    return summary;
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
