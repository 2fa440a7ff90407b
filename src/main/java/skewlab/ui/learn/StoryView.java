package skewlab.ui.learn;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import skewlab.learn.Passage;
import skewlab.learn.Question;
import skewlab.learn.Step;
import skewlab.ui.common.Nodes;

/** A step's words, as far as the learner has come: the question, what to do, and then why. */
final class StoryView extends VBox {
  private final StepViewModel model;
  private final Step step;
  private final List<Passage> shown = new ArrayList<>();

  StoryView(StepViewModel model) {
    this.model = model;
    step = model.step;
    getStyleClass().add("story");
    model.phase.subscribe(this::show);
  }

  private void show(StepViewModel.Phase phase) {
    shown.clear();
    HBox heading =
        Nodes.row(Nodes.withId("step-title", Nodes.paragraph(step.title(), "step-title")));
    getChildren().setAll(heading);
    // The explanation takes the introduction's place, so that both fit a projector.
    if (phase != StepViewModel.Phase.EXPLAIN
        || (step.prediction().isEmpty() && step.challenge().isEmpty())) {
      add(step.text());
    }
    switch (phase) {
      case PREDICT -> step.prediction().ifPresent(this::ask);
      case TRY -> instruct();
      case EXPLAIN -> explain();
    }
    String certainties =
        shown.stream()
            .flatMap(passage -> passage.certainties().stream())
            .distinct()
            .sorted()
            .map(certainty -> certainty.label().toLowerCase(Locale.ROOT))
            .collect(joining(" and "));
    if (!certainties.isEmpty()) {
      getChildren()
          .add(Nodes.label("Figures in this text: " + certainties, "muted", "small-print"));
    }
  }

  private void ask(Question question) {
    add(question.text(), "question");
    question.answers().forEach(answer -> shown.add(answer.text()));
    getChildren().add(new AnswerList(question, model::predict));
  }

  private void instruct() {
    step.prediction()
        .ifPresent(
            question -> {
              add(question.text(), "question");
              model
                  .predicted()
                  .ifPresent(
                      answer ->
                          getChildren()
                              .add(
                                  PassageText.introduced(
                                      "You said:", question.answers().get(answer).text())));
            });
    if (step.challenge().isEmpty()) {
      getChildren()
          .add(
              Nodes.withId(
                  "instruction",
                  new PassageText(
                      Passage.plain(step.controls().instruction(step.target().orElseThrow())),
                      "instruction")));
    }
  }

  private void explain() {
    step.prediction()
        .ifPresent(
            question -> {
              add(question.text(), "question");
              Question.Answer right = question.answers().get(question.rightAnswer());
              Optional<Question.Answer> said = model.predicted().map(question.answers()::get);
              boolean missed = said.isPresent() && !said.get().right();
              getChildren()
                  .add(
                      Nodes.withId(
                          "verdict",
                          PassageText.introduced(
                              missed
                                  ? "Not quite. The answer:"
                                  : said.isPresent() ? "You were right:" : "The answer:",
                              right.text(),
                              missed ? "wrong" : "right")));
              add(said.orElse(right).why());
            });
    add(step.why(), "why");
    step.contrast()
        .ifPresent(
            contrast -> {
              shown.addAll(List.of(contrast.advice(), contrast.spark()));
              getChildren()
                  .add(
                      Nodes.styled(
                          new VBox(
                              PassageText.introduced("Common advice:", contrast.advice(), "advice"),
                              PassageText.introduced("Real Spark:", contrast.spark())),
                          "contrast"));
            });
  }

  private void add(Passage passage, String... styleClasses) {
    if (!passage.spans().isEmpty()) {
      shown.add(passage);
      getChildren().add(new PassageText(passage, styleClasses));
    }
  }
}
