package skewlab.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import skewlab.base.PlainText;
import skewlab.base.Units;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;
import skewlab.fixes.Figure;

/** A comparison for a person: some pairs in full, and a line for each of the next. */
final class ComparisonText {
  private static final int MOST_IN_BRIEF = 20;

  private ComparisonText() {}

  static void write(Comparison comparison, List<StagePair> inFull, PrintWriter out) {
    List<String> lines = new ArrayList<>();
    for (StagePair pair : inFull) {
      lines.add(title(pair));
      lines.add("  " + pair.headline() + " (measured).");
      for (Figure figure : pair.figures()) {
        lines.add("  " + figure.title() + ": " + figure.before() + " → " + figure.after());
      }
      Stream.of(pair.cautions(), pair.planChanges(), pair.settingChanges())
          .flatMap(List::stream)
          .forEach(sentence -> lines.add("  - " + sentence));
      lines.add("");
    }
    comparison.pairs().stream()
        .filter(pair -> !inFull.contains(pair))
        .limit(MOST_IN_BRIEF)
        .forEach(pair -> lines.add(title(pair) + " · " + pair.headline()));
    int leftOut = comparison.pairs().size() - inFull.size() - MOST_IN_BRIEF;
    if (leftOut > 0) {
      lines.add("and " + Units.whole(leftOut) + " more, which --json lists");
    }
    lines.stream().map(PlainText::of).forEach(out::println);
  }

  private static String title(StagePair pair) {
    return "Stage " + pair.label() + " · " + pair.either().operation().title();
  }
}
