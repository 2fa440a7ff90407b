package skewlab.ui.learn;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import skewlab.learn.Lesson;
import skewlab.learn.Question;
import skewlab.learn.Step;
import skewlab.ui.common.Threads;

/** The way through one lesson: its steps, its self-check and its last page. */
final class LessonViewModel {
  /** The score and the checklist. */
  private record Ending(String title) implements Page {
    @Override
    public boolean advance() {
      return false;
    }

    @Override
    public boolean restart() {
      return false;
    }
  }

  final String title;
  final Lesson lesson;
  final List<Page> pages = new ArrayList<>();
  final ObjectProperty<Page> page;
  final BooleanProperty codeShown = new SimpleBooleanProperty();

  private final List<CheckViewModel> checks = new ArrayList<>();

  LessonViewModel(String title, Lesson lesson, Threads threads) {
    this.title = title;
    this.lesson = lesson;
    lesson.steps().forEach(step -> pages.add(new StepViewModel(step, lesson.bench(), threads)));
    for (Question question : lesson.checks()) {
      checks.add(
          new CheckViewModel(
              "Self-check " + (checks.size() + 1) + " of " + lesson.checks().size(), question));
    }
    pages.addAll(checks);
    if (!checks.isEmpty() || !lesson.checklist().isEmpty()) {
      pages.add(new Ending("To take away"));
    }
    page = new SimpleObjectProperty<>(pages.get(0));
    turnTo(pages.get(0));
  }

  void turnTo(Page wanted) {
    codeShown.set(false);
    if (wanted instanceof StepViewModel step) {
      step.compute();
    }
    page.set(wanted);
  }

  /** False at the lesson's end. */
  boolean next() {
    return closeCode() || page.get().advance() || turn(1);
  }

  /** False at the lesson's start. */
  boolean previous() {
    return closeCode() || page.get().restart() || turn(-1);
  }

  /** Resets the page or, if that is untouched, the whole lesson. */
  void reset() {
    codeShown.set(false);
    if (!page.get().restart()) {
      pages.forEach(Page::restart);
      turnTo(pages.get(0));
    }
  }

  /** Like the sandbox, where a stray arrow must not throw the sliders' positions away. */
  boolean isFreePlay() {
    Step first = lesson.steps().get(0);
    return pages.size() == 1 && first.prediction().isEmpty() && first.target().isEmpty();
  }

  boolean isAtEnd() {
    return pages.indexOf(page.get()) == pages.size() - 1;
  }

  /** Empty if no question was answered. */
  String score() {
    List<Boolean> tries =
        checks.stream().flatMap(check -> check.wasRightAtOnce().stream()).toList();
    return tries.isEmpty()
        ? ""
        : "Self-check: "
            + tries.stream().filter(right -> right).count()
            + " of "
            + checks.size()
            + " right at the first try";
  }

  private boolean closeCode() {
    boolean wasShown = codeShown.get();
    codeShown.set(false);
    return wasShown;
  }

  private boolean turn(int by) {
    int wanted = pages.indexOf(page.get()) + by;
    boolean exists = wanted >= 0 && wanted < pages.size();
    if (exists) {
      turnTo(pages.get(wanted));
    }
    return exists;
  }
}
