package skewlab.ui.learn;

import java.util.Optional;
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
  private Optional<Integer> firstAnswer = Optional.empty();

  CheckViewModel(String title, Question question) {
    this.title = title;
    this.question = question;
  }

  /** Other answers can be tried afterwards, to read why they are wrong. The first one counts. */
  void choose(int answer) {
    if (chosen.get() == null) {
      firstAnswer = Optional.of(answer);
    }
    chosen.set(answer);
  }

  /** Empty if the answer was shown without being tried. */
  Optional<Boolean> wasRightAtOnce() {
    return firstAnswer.map(answer -> answer == question.rightAnswer());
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
    firstAnswer = Optional.empty();
    chosen.set(null);
    return answered;
  }
}
