package skewlab.ui.learn;

import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import skewlab.learn.Question;
import skewlab.ui.common.Nodes;

/** A question's answers, lettered. They are not Buttons, whose text cannot mix prose and code. */
final class AnswerList extends VBox {
  private static final PseudoClass RIGHT = PseudoClass.getPseudoClass("right");
  private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");

  private final Question question;

  AnswerList(Question question, IntConsumer onChosen) {
    this.question = question;
    getStyleClass().add("answers");
    for (Question.Answer answer : question.answers()) {
      int index = getChildren().size();
      HBox row =
          Nodes.withId(
              "answer-" + Question.letter(index),
              Nodes.styled(
                  PassageText.beside(
                      Nodes.label(Question.letter(index), "strong", "muted"), answer.text()),
                  "answer"));
      row.setAccessibleRole(AccessibleRole.BUTTON);
      row.setAccessibleText(answer.text().text());
      row.setFocusTraversable(true);
      row.setOnMouseClicked(event -> onChosen.accept(index));
      row.setOnKeyPressed(
          event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
              onChosen.accept(index);
            }
          });
      getChildren().add(row);
    }
  }

  /** Marks the right answer and a wrong choice, or nothing while there is no choice. */
  void mark(@Nullable Integer chosen) {
    for (int i = 0; i < getChildren().size(); i++) {
      boolean right = i == question.rightAnswer();
      getChildren().get(i).pseudoClassStateChanged(RIGHT, chosen != null && right);
      getChildren().get(i).pseudoClassStateChanged(WRONG, chosen != null && chosen == i && !right);
    }
  }
}
