package skewlab.export;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.base.Certainty;
import skewlab.chart.Panel;
import skewlab.fixes.Figure;

/**
 * One finding, preview or comparison, composed for someone who never saw the window. Every export
 * is made from this and holds nothing else.
 *
 * @param context what it is about: application and stage, or table and key
 * @param certainty null where each chart says it for itself
 * @param takeaways the few sentences that a picture has room for
 * @param sections what a report adds to those
 */
public record Sheet(
    String headline,
    String context,
    @Nullable Certainty certainty,
    List<Figure> figures,
    List<Panel> panels,
    List<String> takeaways,
    List<Section> sections,
    Optional<Table> table) {
  private static final int TICKET_PANELS = 2;

  /** Sentences under a title, and then code, unless that is empty. */
  public record Section(String title, List<String> sentences, String language, String code) {
    public Section(String title, List<String> sentences) {
      this(title, sentences, "", "");
    }

    public boolean isEmpty() {
      return sentences.isEmpty() && code.isEmpty();
    }
  }

  /** Rows are made as they are asked for, since a stage may have a million. */
  public record Table(List<String> header, int rowCount, IntFunction<List<String>> row) {}

  public static Sheet ofCharts(
      String title, String context, @Nullable Certainty certainty, List<Panel> charts) {
    return new Sheet(
        title, context, certainty, List.of(), charts, List.of(), List.of(), Optional.empty());
  }

  public Sheet showing(List<Panel> otherPanels) {
    return new Sheet(
        headline, context, certainty, figures, otherPanels, takeaways, sections, table);
  }

  /** With only the charts that tell the most, which come first. */
  public Sheet forTicket() {
    return showing(panels.subList(0, Math.min(TICKET_PANELS, panels.size())));
  }

  /** One chart by itself, still saying what it is of. */
  public Sheet only(Panel panel) {
    return new Sheet(
        headline, context, certainty, List.of(), List.of(panel), List.of(), List.of(), table);
  }

  public Sheet captioned(String caption) {
    return caption.isBlank()
        ? this
        : new Sheet(
            headline,
            context,
            certainty,
            figures,
            panels,
            Stream.concat(Stream.of(caption.strip()), takeaways.stream()).toList(),
            sections,
            table);
  }

  String source() {
    return certainty == null
        ? context
        : context + " · " + certainty.label().toLowerCase(Locale.ROOT);
  }

  static String textOf(Figure figure) {
    return figure.changes() ? figure.before() + " → " + figure.after() : figure.after();
  }
}
