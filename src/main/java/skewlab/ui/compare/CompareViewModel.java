package skewlab.ui.compare;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.base.SafeFiles;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.eventlog.EventLog;
import skewlab.eventlog.SampleLog;
import skewlab.fixes.Renaming;
import skewlab.keys.DataScanner;
import skewlab.keys.Drift;
import skewlab.keys.KeyProfile;
import skewlab.keys.Pasted;
import skewlab.keys.ProfileReader;
import skewlab.run.Run;
import skewlab.run.RunCopy;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/** Two runs or two profiles, and what comes of comparing them. */
final class CompareViewModel {
  /** A run, or else a profile. */
  record Side(String name, @Nullable Run run, @Nullable KeyProfile profile) {
    long lastSeenMillis() {
      return run == null ? 0 : run.application().lastSeenMillis();
    }

    Side hiddenBy(@Nullable Aliases aliases) {
      return aliases == null
          ? this
          : new Side(
              aliases.of("path", name),
              run == null ? null : RunCopy.withValuesHidden(run, aliases),
              profile == null ? null : Renaming.hiding(aliases).of(profile));
    }
  }

  final ObjectProperty<@Nullable Side> before = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Side> after = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Aliases> aliases = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Comparison> comparison = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable StagePair> chosen = new SimpleObjectProperty<>();
  final ObjectProperty<@Nullable Drift> drift = new SimpleObjectProperty<>();
  final Activity comparing;

  private final Map<ObjectProperty<@Nullable Side>, Activity> loading;
  private final DataScanner scanner;

  /** The user's own pairings, by the stages' labels, which last while the sides do. */
  private final Map<String, String> ownPairs = new LinkedHashMap<>();

  CompareViewModel(Threads threads, DataScanner scanner) {
    this.scanner = scanner;
    comparing = new Activity(threads);
    loading = Map.of(before, new Activity(threads), after, new Activity(threads));
    aliases.subscribe(this::compare);
  }

  Activity loading(ObjectProperty<@Nullable Side> slot) {
    return requireNonNull(loading.get(slot));
  }

  /** A dropped file fills the first free place, or else replaces the second run. */
  void open(Path path) {
    open(before.get() == null && !loading(before).runningProperty().get() ? before : after, path);
  }

  void open(ObjectProperty<@Nullable Side> slot, Path path) {
    loading(slot)
        .start(
            "Reading " + path.getFileName(),
            progress -> read(path, progress),
            side -> put(slot, side));
  }

  /** Files that are dropped together come in no order, so the older becomes the first side. */
  void openBoth(List<Path> paths) {
    loadBoth(
        "Reading both",
        progress -> {
          if (paths.size() != 2) {
            throw new BadInputException(
                "Drop two logs or two profiles, not " + paths.size() + " files.");
          }
          // A log's own clock outranks its file's, which a download resets.
          return paths.stream()
              .sorted(Comparator.comparingLong(path -> path.toFile().lastModified()))
              .map(path -> read(path, progress))
              .sorted(Comparator.comparingLong(Side::lastSeenMillis))
              .toList();
        });
  }

  void openSample() {
    loadBoth(
        "Reading the sample",
        progress ->
            List.of(sample(SampleLog.NAME, progress), sample(SampleLog.FIXED_NAME, progress)));
  }

  private void loadBoth(String step, Activity.Work<List<Side>> read) {
    loading(after).cancel();
    loading(before).start(step, read, sides -> restore(sides.get(0), sides.get(1), Map.of()));
  }

  private static Side sample(String name, Progress progress) throws IOException {
    return new Side(name, SampleLog.read(name, progress), null);
  }

  void put(ObjectProperty<@Nullable Side> slot, @Nullable Side side) {
    slot.set(side);
    ownPairs.clear();
    compare();
  }

  void swap() {
    Side first = before.get();
    before.set(after.get());
    put(after, first);
  }

  void restore(@Nullable Side first, @Nullable Side second, Map<String, String> pairs) {
    before.set(first);
    after.set(second);
    ownPairs.clear();
    ownPairs.putAll(pairs);
    compare();
  }

  Map<String, String> ownPairs() {
    return new LinkedHashMap<>(ownPairs);
  }

  void pair(StageDiagnosis first, @Nullable StageDiagnosis second) {
    ownPairs.remove(first.stage().label());
    ownPairs.put(first.stage().label(), second == null ? "" : second.stage().label());
    show(requireNonNull(comparison.get()).pairing(first, second), first.stage().label());
  }

  private Side read(Path path, Progress progress) {
    String name = String.valueOf(path.getFileName());
    if (ProfileReader.recognises(path)) {
      return new Side(
          name,
          null,
          Pasted.read(SafeFiles.readText(path), OptionalLong.empty(), "string", scanner, progress)
              .profile());
    }
    List<EventLog> logs = EventLog.findIn(path);
    if (logs.size() > 1) {
      throw new BadInputException(
          name
              + " holds "
              + logs.size()
              + " logs. Open it on Diagnose and choose one, and then use the open log here.");
    }
    return new Side(name, logs.get(0).read(progress), null);
  }

  private void compare() {
    Side first = before.get();
    Side second = after.get();
    Aliases hiding = aliases.get();
    Map<String, String> pairs = ownPairs();
    StagePair shown = chosen.get();
    String label = shown == null || shown.before() == null ? "" : shown.before().stage().label();
    comparing.cancel();
    chosen.set(null);
    comparison.set(null);
    drift.set(null);
    if (first != null && second != null) {
      comparing.<Runnable>start(
          "Comparing",
          progress -> {
            Side one = first.hiddenBy(hiding);
            Side two = second.hiddenBy(hiding);
            if (one.profile() != null && two.profile() != null) {
              Drift found = Drift.between(one.profile(), two.profile());
              return () -> drift.set(found);
            }
            if (one.run() == null || two.run() == null) {
              throw new BadInputException(
                  "One of these is a log and the other a profile. Compare two logs, or two"
                      + " profiles.");
            }
            Comparison found =
                Comparison.of(Diagnosis.of(one.run()), Diagnosis.of(two.run())).pairing(pairs);
            return () -> show(found, label);
          },
          Runnable::run);
    }
  }

  private void show(Comparison found, String firstLabel) {
    comparison.set(found);
    chosen.set(
        found.pairs().stream()
            .filter(
                pair -> pair.before() != null && pair.before().stage().label().equals(firstLabel))
            .findFirst()
            .or(() -> found.pairs().stream().findFirst())
            .orElse(null));
  }
}
