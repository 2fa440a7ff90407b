package skewlab.diagnosis;

import java.util.List;
import skewlab.base.Certainty;

/** What a rule found, and where. */
record Judgement(Finding finding, Culprits culprits) {
  static Judgement measured(
      Verdict verdict,
      Culprits culprits,
      String headline,
      List<String> evidence,
      String threshold,
      String nextStep) {
    return new Judgement(
        new Finding(
            verdict, headline, List.copyOf(evidence), threshold, nextStep, Certainty.MEASURED),
        culprits);
  }
}
