package skewlab.ui.diagnose;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.diagnosis.ShuffleContext;
import skewlab.run.Stage;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Threads;

/** The log on the Diagnose screen. It stays until another has loaded. */
final class DiagnoseViewModel {
  final LogOpener opener;
  final StageChoice stages;

  private final Desktop desktop;
  private final Consumer<ShuffleContext> confirmWithData;
  private final Consumer<ShuffleContext> tryFixes;
  private final ObjectProperty<@Nullable OpenLog> opened = new SimpleObjectProperty<>();

  /** The log with its real values, where what is on screen has aliases. */
  private final ObjectProperty<@Nullable OpenLog> real = new SimpleObjectProperty<>();

  private final Activity hiding;
  private final Watch watch;
  private @Nullable Aliases aliases;

  DiagnoseViewModel(
      Threads threads,
      Desktop desktop,
      RecentLogs recent,
      Consumer<ShuffleContext> confirmWithData,
      Consumer<ShuffleContext> tryFixes) {
    this.desktop = desktop;
    this.confirmWithData = confirmWithData;
    this.tryFixes = tryFixes;
    hiding = new Activity(threads);
    stages = new StageChoice(threads);
    watch = new Watch(threads, Watch.PAUSE, this::update);
    opener =
        new LogOpener(
            threads,
            desktop,
            recent,
            watch,
            log -> replace(log, "", Set.of()),
            () -> real.get() != null);
  }

  void close() {
    opener.reset();
    replace(null, "", Set.of());
  }

  /** All of a saved run's stages count as looked at, so that saving it again loses none. */
  void showSaved(@Nullable OpenLog log, String stage) {
    opener.loading.cancel();
    opener.reset();
    replace(log, stage, log == null ? Set.of() : stageLabelsOf(log));
  }

  void hideValues(@Nullable Aliases newAliases) {
    aliases = newAliases;
    opener.recent.setHidden(newAliases != null);
    present();
  }

  /** A live run may be gone for good, so all of it counts as looked at. */
  Set<String> lookedAt() {
    OpenLog log = real.get();
    return log == null || watch.state().getValue() == null ? stages.lookedAt() : stageLabelsOf(log);
  }

  boolean valuesAreHidden() {
    return aliases != null;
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

  Watch watch() {
    return watch;
  }

  ObservableValue<@Nullable OpenLog> real() {
    return real;
  }

  ObservableValue<@Nullable OpenLog> opened() {
    return opened;
  }

  private void replace(@Nullable OpenLog log, String stage, Set<String> lookedAt) {
    watch.forget();
    stages.startOver(stage, lookedAt);
    real.set(log);
    present();
  }

  private void present() {
    OpenLog log = real.get();
    hiding.cancel();
    opener.choices.clear();
    stages.clear();
    if (log == null || aliases == null) {
      show(log);
    } else {
      show(null);
      update(log);
    }
  }

  /** A later state of the run that is open. The user's stage, task and filter stay. */
  private void update(OpenLog log) {
    real.set(log);
    Aliases hidingBy = aliases;
    if (hidingBy == null) {
      show(log);
    } else {
      hiding.start("Hiding values", progress -> log.hiddenBy(hidingBy), this::show);
    }
  }

  private void show(@Nullable OpenLog log) {
    opened.set(log);
    stages.show(log == null ? null : log.diagnosis());
  }

  private Optional<ShuffleContext> shownShuffle() {
    return Optional.ofNullable(stages.figures().getValue()).flatMap(shown -> shown.shuffle.get());
  }

  private static Set<String> stageLabelsOf(OpenLog log) {
    return log.diagnosis().run().stages().stream().map(Stage::label).collect(toSet());
  }
}
