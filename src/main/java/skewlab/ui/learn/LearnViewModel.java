package skewlab.ui.learn;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;
import skewlab.learn.Lesson;
import skewlab.learn.LessonFile;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/** The course, and the lesson that is open. */
final class LearnViewModel {
  final List<LessonFile> course = LessonFile.course();
  final LessonFile sandbox = LessonFile.sandbox();
  final Activity opening;

  /** Null while the list of lessons shows. */
  final ObjectProperty<@Nullable LessonViewModel> lesson = new SimpleObjectProperty<>();

  final ObservableSet<LessonFile> finished = FXCollections.observableSet(new HashSet<>());

  private final Threads threads;
  private Optional<LessonFile> following = Optional.empty();

  LearnViewModel(Threads threads) {
    this.threads = threads;
    opening = new Activity(threads);
  }

  void open(LessonFile file) {
    int number = course.indexOf(file) + 1;
    opening.start(
        "Opening " + file.cover().title() + "…",
        progress -> file.read(),
        read -> {
          LessonViewModel opened = show(number > 0 ? "Lesson " + number + ": " : "", read);
          following = course.stream().skip(number).findFirst().filter(unused -> number > 0);
          opened.page.subscribe(
              () -> {
                if (opened.isAtEnd()) {
                  finished.add(file);
                }
              });
        });
  }

  /** A trainer's own. The list shows meanwhile, since that is where a mistake is explained. */
  void open(Path path) {
    close();
    opening.start(
        "Opening " + path.getFileName() + "…",
        progress -> LessonFile.at(path).read(),
        read -> show("", read));
  }

  void close() {
    opening.cancel();
    following = Optional.empty();
    lesson.set(null);
  }

  /** The course's lesson after the open one. */
  Optional<LessonFile> following() {
    return following;
  }

  void next() {
    if (opening.runningProperty().get()) {
      return;
    }
    LessonViewModel open = lesson.get();
    if (open == null) {
      open(
          course.stream()
              .filter(file -> !finished.contains(file))
              .findFirst()
              .orElse(course.get(0)));
    } else if (!open.next()) {
      following.ifPresentOrElse(this::open, this::close);
    }
  }

  void previous() {
    LessonViewModel open = lesson.get();
    if (open != null && !open.previous()) {
      close();
    }
  }

  void reset() {
    LessonViewModel open = lesson.get();
    if (open == null) {
      finished.clear();
    } else {
      open.reset();
    }
  }

  private LessonViewModel show(String number, Lesson read) {
    LessonViewModel opened = new LessonViewModel(number + read.cover().title(), read, threads);
    lesson.set(opened);
    return opened;
  }
}
