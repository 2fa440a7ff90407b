package skewlab.learn;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import skewlab.base.Certainty;

/**
 * A lesson's text, with its figures filled in.
 *
 * @param certainties how those figures are known
 */
public record Passage(List<Span> spans, Set<Certainty> certainties) {
  static final Passage EMPTY = new Passage(List.of(), Set.of());

  public enum Style {
    PLAIN,
    STRONG,
    CODE
  }

  public record Span(String text, Style style) {}

  public static Passage plain(String text) {
    return new Passage(List.of(new Span(text, Style.PLAIN)), Set.of());
  }

  public String text() {
    return spans.stream().map(Span::text).collect(joining());
  }
}
