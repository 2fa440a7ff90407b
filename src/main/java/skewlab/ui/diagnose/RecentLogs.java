package skewlab.ui.diagnose;

import java.nio.file.Path;
import java.util.prefs.Preferences;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;

/** The logs that were opened last, newest first, kept between runs. */
final class RecentLogs {
  private static final int MOST = 6;
  private static final String KEY = "recentLog";

  private final Preferences preferences;
  private final ObservableList<Path> paths = FXCollections.observableArrayList();
  private final FilteredList<Path> shown = new FilteredList<>(paths);

  RecentLogs(Preferences preferences) {
    this.preferences = preferences;
    for (int i = 0; i < MOST; i++) {
      String path = preferences.get(KEY + i, "");
      if (!path.isEmpty()) {
        paths.add(Path.of(path));
      }
    }
  }

  ObservableList<Path> paths() {
    return shown;
  }

  void setHidden(boolean hidden) {
    shown.setPredicate(path -> !hidden);
  }

  void add(Path opened) {
    Stream<Path> newest = Stream.of(opened.toAbsolutePath().normalize());
    paths.setAll(Stream.concat(newest, paths.stream()).distinct().limit(MOST).toList());
    for (int i = 0; i < paths.size(); i++) {
      preferences.put(KEY + i, paths.get(i).toString());
    }
  }
}
