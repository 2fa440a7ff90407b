package skewlab.ui.learn;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import skewlab.learn.Question;

/** A question of the self-check. */
final class CheckViewModel implements Page {
  final Question question;

  /** The answer whose reason is showing. */
  final ObjectProperty<@Nullable Integer> chosen = new SimpleObjectProperty<>();

  private final String title;
  private boolean rightAtOnce;

  CheckViewModel(String title, Question question) {
    this.title = title;
    this.question = question;
  }

  /** Other answers can be tried afterwards, to read why they are wrong. The first one counts. */
  void choose(int answer) {
    if (chosen.get() == null) {
      rightAtOnce = answer == question.rightAnswer();
    }
    chosen.set(answer);
  }

  boolean wasRightAtOnce() {
    return rightAtOnce;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public boolean advance() {
    boolean open = chosen.get() == null;
    if (open) {
      chosen.set(question.rightAnswer());
    }
    return open;
  }

  @Override
  public boolean restart() {
    boolean answered = chosen.get() != null;
    rightAtOnce = false;
    chosen.set(null);
    return answered;
  }
}
