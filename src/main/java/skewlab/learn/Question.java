package skewlab.learn;

import java.util.List;
import java.util.stream.IntStream;

/** A prediction or a self-check, of whose answers exactly one is right. */
public record Question(Passage text, List<Answer> answers) {
  /** A prediction's answers may leave the reason to their step. */
  public record Answer(Passage text, boolean right, Passage why) {}

  public static String letter(int answer) {
    return Character.toString('A' + answer);
  }

  public int rightAnswer() {
    return IntStream.range(0, answers.size())
        .filter(i -> answers.get(i).right())
        .findFirst()
        .orElseThrow();
  }
}
