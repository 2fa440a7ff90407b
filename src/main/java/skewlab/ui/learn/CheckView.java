package skewlab.ui.learn;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import skewlab.learn.Question;
import skewlab.ui.common.Nodes;

/** A question of the self-check, and the reasons for the chosen answer and the right one. */
final class CheckView extends VBox {
  CheckView(CheckViewModel model) {
    Question question = model.question;
    AnswerList answers = new AnswerList(question, model::choose);
    VBox reasons = Nodes.withId("reasons", Nodes.styled(new VBox(), "reasons"));
    getChildren()
        .addAll(
            Nodes.label(model.title(), "section-title"),
            new PassageText(question.text(), "question"),
            answers,
            reasons);
    model.chosen.subscribe(
        chosen -> {
          answers.mark(chosen);
          reasons
              .getChildren()
              .setAll(
                  chosen == null
                      ? List.of()
                      : Stream.of(chosen, question.rightAnswer())
                          .distinct()
                          .map(answer -> reason(question, answer))
                          .toList());
        });
  }

  private static Node reason(Question question, int index) {
    Question.Answer answer = question.answers().get(index);
    return PassageText.introduced(
        Question.letter(index) + (answer.right() ? " is right." : " is wrong."),
        answer.why(),
        answer.right() ? "right" : "wrong");
  }
}
