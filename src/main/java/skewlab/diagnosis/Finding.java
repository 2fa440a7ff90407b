package skewlab.diagnosis;

import java.util.List;
import skewlab.base.Certainty;

/**
 * A stage's verdict and its grounds, shown alike on screen, in text and in JSON.
 *
 * @param threshold the rule that was applied, with its numbers
 * @param certainty how the headline's figures are known
 */
public record Finding(
    Verdict verdict,
    String headline,
    List<String> evidence,
    String threshold,
    String nextStep,
    Certainty certainty) {}
