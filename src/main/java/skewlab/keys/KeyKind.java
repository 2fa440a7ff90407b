package skewlab.keys;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Where a hot key likely comes from, by its look alone, and what usually fixes that kind. */
public enum KeyKind {
  NULL("Missing value", "Split off or salt; inner joins drop it"),
  PLACEHOLDER("Placeholder", "Make it NULL upstream, or split off"),
  TEST_TRAFFIC("Bot or test traffic", "Filter it out, if nobody needs it"),
  DATE("Peak date", "Add a finer key, or rebalance"),
  CATEGORY("One of few values", "Broadcast, or add a finer key"),
  ENTITY("Very large entity", "Let AQE split, or salt");

  private static final Pattern TEST_WORD =
      Pattern.compile(
          "(?i)(bot|crawler|spider)(?![a-z])|(?<![a-z])(test(ing|user)?|qa|demo|dummy|synthetic|monitor(ing)?|health-?check|load-?test|localhost|example\\.com|127\\.0\\.0\\.1)(?![a-z])");
  private static final Pattern DAY = Pattern.compile("(19|20)\\d\\d[-/]\\d\\d[-/]\\d\\d.*");
  private static final int FEW_VALUES = 50;

  private final String label;
  private final String usualFix;

  KeyKind(String label, String usualFix) {
    this.label = label;
    this.usualFix = usualFix;
  }

  public static KeyKind of(KeyValue key, KeyProfile profile) {
    List<String> texts = key.parts().stream().filter(Objects::nonNull).toList();
    if (key.hasNull()) {
      return NULL;
    } else if (key.looksLikePlaceholder()) {
      return PLACEHOLDER;
    } else if (texts.stream().anyMatch(text -> TEST_WORD.matcher(text).find())) {
      return TEST_TRAFFIC;
    } else if (texts.size() == 1 && DAY.matcher(texts.get(0)).matches()) {
      return DATE;
    }
    return profile.distinctKeys() > 0 && profile.distinctKeys() <= FEW_VALUES ? CATEGORY : ENTITY;
  }

  public String label() {
    return label;
  }

  public String usualFix() {
    return usualFix;
  }
}
