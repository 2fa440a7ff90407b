package skewlab.learn;

import java.util.ArrayList;
import java.util.List;

/** The states that the course's steps start and end in, computed once for all tests. */
final class LessonStates {
  static final List<Lesson> COURSE = LessonFile.course().stream().map(LessonFile::read).toList();

  record State(String name, Bench bench, Step step, Settings settings, boolean last) {
    boolean isOfTable() {
      return settings.find(Setting.LOG).isEmpty();
    }

    TableExperiment experiment() {
      return bench.onTable(settings);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private LessonStates() {}

  static List<State> all() {
    return COURSE.stream().flatMap(lesson -> of(lesson).stream()).toList();
  }

  static List<State> of(Lesson lesson) {
    List<State> states = new ArrayList<>();
    for (Step step : lesson.steps()) {
      String name = lesson.cover().title() + " / " + step.title();
      states.add(
          new State(name, lesson.bench(), step, step.controls().start(), step.target().isEmpty()));
      step.target()
          .ifPresent(
              target ->
                  states.add(
                      new State(
                          name + ", moved",
                          lesson.bench(),
                          step,
                          step.controls().settings(target),
                          true)));
    }
    return states;
  }
}
