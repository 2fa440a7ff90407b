package skewlab.learn;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import skewlab.base.TypedNumbers;

/** Reads a lesson and computes its text, so that a mistake shows now and not in front of a room. */
final class LessonReader {
  private static final int MOST_VIEWS = 2;
  private static final int MOST_ANSWERS = 5;
  private static final int USUAL_MINUTES = 5;
  private static final int MOST_MINUTES = 600;

  private final YamlValue lesson;
  private final Bench bench;
  private final Settings shared;

  /** Logs that the lesson names are looked for in the folder. */
  LessonReader(YamlValue lesson, Path folder) {
    this.lesson =
        lesson.allowing(
            "title", "summary", "minutes", "table", "set", "code", "steps", "check", "checklist");
    Optional<Table> table = lesson.find("table").map(TableReader::read);
    bench = new Bench(table.orElse(null), new LessonLogs(folder));
    shared =
        changed(table.map(LessonReader::usualFor).orElseGet(Settings::usual), lesson.find("set"));
  }

  static Lesson.Cover cover(YamlValue lesson) {
    return new Lesson.Cover(
        lesson.get("title").text(),
        lesson.find("summary").map(YamlValue::text).orElse(""),
        lesson
            .find("minutes")
            .map(value -> value.as(text -> (int) TypedNumbers.count(text, 1, MOST_MINUTES)))
            .orElse(USUAL_MINUTES));
  }

  Lesson read() {
    PassageWriter writer = new PassageWriter(bench, shared);
    return new Lesson(
        cover(lesson),
        lesson.get("steps").items().stream().map(step -> step.blamedFor(() -> step(step))).toList(),
        lesson.itemsOf("check").stream()
            .map(check -> question(check, writer, writer, true))
            .toList(),
        lesson.itemsOf("checklist").stream().map(item -> item.as(writer::passage)).toList(),
        bench);
  }

  private Step step(YamlValue step) {
    step.allowing(
        "title",
        "show",
        "set",
        "text",
        "predict",
        "controls",
        "then",
        "goal",
        "why",
        "advice",
        "spark",
        "code");
    Settings start = changed(shared, step.find("set"));
    Controls controls =
        new Controls(start, step.itemsOf("controls").stream().map(ControlReader::control).toList());
    List<Integer> startingChoices =
        step.find("controls").orElse(step).blamedFor(controls::startingChoices);
    step.find("set").or(() -> lesson.find("set")).orElse(step).blamedFor(() -> bench.run(start));
    Optional<Challenge> challenge =
        step.find("goal")
            .map(
                goal ->
                    goal.as(
                        text -> {
                          Setting.oneOf(text, List.of("cheapest"), name -> name);
                          return new Challenge(bench, controls);
                        }));
    Optional<List<Integer>> target =
        challenge
            .map(Challenge::answer)
            .or(
                () ->
                    step.find("then")
                        .map(
                            then ->
                                then.blamedFor(
                                    () ->
                                        controls.choicesFor(
                                            start.plus(ControlReader.settings(then))))));
    if (target.filter(startingChoices::equals).isPresent()) {
      throw step.find("then").orElse(step).mistake("The controls start there already.");
    }
    Settings end = controls.settings(target.orElse(startingChoices));
    PassageWriter before = new PassageWriter(bench, start);
    PassageWriter after = new PassageWriter(bench, end);
    return new Step(
        step.get("title").text(),
        views(step.get("show"), List.of(start, end)),
        passage(step, "text", before),
        step.find("predict").map(predict -> question(predict, before, after, false)),
        controls,
        target,
        challenge,
        passage(step, "why", after),
        step.find("advice")
            .or(() -> step.find("spark"))
            .map(
                either ->
                    new Step.Contrast(
                        step.get("advice").as(after::passage),
                        step.get("spark").as(after::passage))),
        step.find("code").or(() -> lesson.find("code")).map(code -> code.as(after::code)));
  }

  private List<View> views(YamlValue show, List<Settings> states) {
    if (show.items().size() > MOST_VIEWS) {
      throw show.mistake("A step shows one picture or two.");
    }
    return show.items().stream()
        .map(
            item ->
                item.as(
                    text -> {
                      View view = Setting.oneOf(text, List.of(View.values()), View::id);
                      // Drawn once now, since a view can need a setting that the step lacks.
                      states.forEach(state -> bench.run(state).picture(view, true));
                      return view;
                    }))
        .toList();
  }

  private static Question question(
      YamlValue question, PassageWriter asking, PassageWriter answering, boolean needsReasons) {
    question.allowing("question", "answers");
    List<Question.Answer> answers = new ArrayList<>();
    for (YamlValue answer : question.get("answers").items()) {
      boolean right = answer.find("right").isPresent();
      String field = right ? "right" : "wrong";
      answer.allowing(field, "why");
      answers.add(
          new Question.Answer(
              answer.get(field).as(answering::passage),
              right,
              needsReasons
                  ? answer.get("why").as(answering::passage)
                  : passage(answer, "why", answering)));
    }
    if (answers.size() < 2
        || answers.size() > MOST_ANSWERS
        || answers.stream().filter(Question.Answer::right).count() != 1) {
      throw question
          .get("answers")
          .mistake("A question needs two to five answers, of which exactly one is right.");
    }
    return new Question(question.get("question").as(asking::passage), List.copyOf(answers));
  }

  private static Passage passage(YamlValue parent, String field, PassageWriter writer) {
    return parent.find(field).map(value -> value.as(writer::passage)).orElse(Passage.EMPTY);
  }

  private static Settings changed(Settings settings, Optional<YamlValue> changes) {
    return settings.plus(changes.map(ControlReader::settings).orElse(Settings.NONE));
  }

  private static Settings usualFor(Table table) {
    return Settings.usual()
        .with(Setting.KEY, table.columns().get(0).name())
        .with(Setting.ROWS, (long) table.rows())
        .with(Setting.SALT_BY, table.id())
        .with(Setting.MEASURE, table.id());
  }
}
