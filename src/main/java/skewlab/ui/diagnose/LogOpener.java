package skewlab.ui.diagnose;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.PastedSummary;
import skewlab.diagnosis.PastedTable;
import skewlab.diagnosis.PastedTasks;
import skewlab.eventlog.EventLog;
import skewlab.live.Attempt;
import skewlab.live.Feed;
import skewlab.live.HistoryServer;
import skewlab.live.Login;
import skewlab.live.SparkServer;
import skewlab.live.UiAddress;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Threads;

/** The ways to a run: a file, a folder, the sample, an address or a pasted table. */
final class LogOpener {

  /** What shows in place of the start, or of the open log. */
  enum Page {
    NONE,
    ATTACH,
    PASTE,
    HISTORY
  }

  final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.NONE);
  final StringProperty address = new SimpleStringProperty("localhost:4040");
  final StringProperty pasted = new SimpleStringProperty("");

  /** What the pasted text says, if it was a summary and not a task table. */
  final ObjectProperty<@Nullable PastedSummary> summary = new SimpleObjectProperty<>();

  /** The logs on offer, while the user has to choose one. Clearing it gives the choice up. */
  final ObservableList<EventLog> choices = FXCollections.observableArrayList();

  final Activity loading;
  final RecentLogs recent;

  private final Desktop desktop;
  private final Watch watch;
  private final Consumer<OpenLog> onOpened;
  private final BooleanSupplier aLogIsOpen;
  private @Nullable HistoryServer history;

  LogOpener(
      Threads threads,
      Desktop desktop,
      RecentLogs recent,
      Watch watch,
      Consumer<OpenLog> onOpened,
      BooleanSupplier aLogIsOpen) {
    this.desktop = desktop;
    this.recent = recent;
    this.watch = watch;
    this.onOpened = onOpened;
    this.aLogIsOpen = aLogIsOpen;
    loading = new Activity(threads);
    page.subscribe((before, after) -> loading.cancel());
  }

  void open(Path path) {
    loading.<Runnable>start(
        "Looking for the log",
        progress -> {
          List<EventLog> logs = EventLog.findIn(path);
          if (logs.size() > 1) {
            return () -> choices.setAll(logs);
          }
          if (logs.get(0).isGrowing()) {
            return () -> read(logs.get(0), logs);
          }
          // In the same go, since at launch the window is too busy to start a second piece of work.
          OpenLog log = OpenLog.read(logs.get(0), logs, progress);
          return () -> show(log);
        },
        outcome -> {
          recent.add(path);
          outcome.run();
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
    loading.start("Reading the sample", OpenLog::sample, this::show);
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
    if (!aLogIsOpen.getAsBoolean()) {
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

  /** Forgets where the last log came from. */
  void reset() {
    history = null;
    page.set(Page.NONE);
  }

  private void read(EventLog log, List<EventLog> siblings) {
    if (log.isGrowing()) {
      follow(Feed.of(log), log.name(), siblings);
      return;
    }
    loading.start("Reading the log", progress -> OpenLog.read(log, siblings, progress), this::show);
  }

  private void show(OpenLog log) {
    show(log, null);
  }

  private void show(OpenLog log, @Nullable HistoryServer from) {
    history = from;
    page.set(Page.NONE);
    onOpened.accept(log);
  }
}
