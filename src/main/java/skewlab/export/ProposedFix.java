package skewlab.export;

import java.util.ArrayList;
import java.util.List;
import skewlab.fixes.Fix;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.fixes.Recommendation;
import skewlab.fixes.Salting;
import skewlab.fixes.Scenario;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.recipes.Language;
import skewlab.recipes.Recipe;

/** The fix that a log alone suggests, with its code. */
final class ProposedFix {
  private ProposedFix() {}

  /**
   * Where the run's few cores make no fix worth it, the one for a larger cluster is still given.
   */
  static Sheet.Section of(Scenario logged) {
    KeyProfile profile = logged.profile();
    Field column = Salting.likelyColumn(List.of());
    Recommendation advice = Recommendation.of(profile, logged.job(), logged.aqe(), column);
    List<String> sentences = new ArrayList<>(List.of(advice.title() + ". " + advice.reason()));
    if (advice.plan().isEmpty()) {
      advice =
          Recommendation.of(
              profile,
              logged.job().with(logged.job().environment().untimed()),
              logged.aqe(),
              column);
      if (advice.plan().isEmpty()) {
        return new Sheet.Section("Proposed fix", sentences);
      }
      sentences.add("On more cores: " + advice.title() + ". " + advice.reason());
    }
    Preview preview = Preview.of(profile, logged.job(), advice.plan().orElseThrow());
    sentences.add(PreviewText.headline(preview) + " (estimated from the log).");
    sentences.addAll(logged.cautions());
    if (preview.plan().uses(Fix.SALT)) {
      sentences.add("For " + column.name() + ", put a column that varies within a key.");
    }
    return new Sheet.Section(
        "Proposed fix",
        sentences,
        "python",
        Recipe.of(profile, logged.job(), preview.plan()).code(Language.PYSPARK));
  }
}
