package skewlab.diagnosis;

import java.util.Optional;

/** Applies the rules in order. A stage is balanced only if there was enough to judge it by. */
final class Judge {
  private Judge() {}

  static Judgement judge(Facts facts) {
    Optional<Judgement> open = OpenTaskRule.judge(facts);
    Optional<Judgement> skew =
        open.filter(found -> found.finding().verdict().isDataSkew())
            .or(() -> SkewRule.judge(facts))
            .or(() -> OneTaskRule.judge(facts));
    Optional<Judgement> slow =
        open.or(
            () -> SlowTaskRule.judge(facts).map(found -> JoinTotalRule.reconsider(facts, found)));
    if (skew.isPresent() && slow.isPresent() && dwarfs(facts, slow.get(), skew.get())) {
      return slow.get();
    }
    return skew.or(() -> slow)
        .or(() -> NotJudgedRule.judge(facts))
        .orElseGet(() -> BalancedRule.judge(facts));
  }

  /** Mild skew is not the cause when an ordinary task took several times as long. */
  private static boolean dwarfs(Facts facts, Judgement slow, Judgement skew) {
    return facts.partitions.millis(slow.culprits().worst())
        > Thresholds.TIME_RATIO * facts.partitions.millis(skew.culprits().worst());
  }
}
