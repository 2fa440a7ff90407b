package skewlab.export;

import java.util.ArrayList;
import java.util.List;
import skewlab.base.PlainText;
import skewlab.chart.Area;
import skewlab.chart.Frame;
import skewlab.chart.Panel;
import skewlab.chart.Role;
import skewlab.chart.Shape;
import skewlab.fixes.Figure;

/** A sheet laid out at a ticket's width, as shapes for a painter. */
public record SheetLayout(double height, List<Layer> layers, String description) {
  public static final double WIDTH = 700;

  private static final double MARGIN = 22;
  private static final double INNER = WIDTH - 2 * MARGIN;
  private static final double BODY = 13;
  private static final double CHART_HEIGHT = 150;
  private static final int MOST_LINES = 8;

  /** Shapes in one font size, whose origin is at this place. */
  public record Layer(double left, double top, double fontSize, List<Shape> shapes) {}

  public static SheetLayout of(Sheet sheet) {
    Layout layout = new Layout();
    layout.paragraph(sheet.headline(), 21, true, Role.REFERENCE);
    layout.paragraph(sheet.source(), BODY, false, Role.LABEL);
    layout.figures(sheet.figures());
    sheet.panels().forEach(layout::panel);
    if (!sheet.takeaways().isEmpty()) {
      layout.rule();
    }
    for (String takeaway : sheet.takeaways()) {
      layout.paragraph(takeaway, BODY, false, Role.REFERENCE);
      layout.top += 4;
    }
    return layout.finish(sheet.headline());
  }

  /** One chart with no more than its own two lines, for a page that says the rest in text. */
  static SheetLayout of(Panel panel) {
    Layout layout = new Layout();
    layout.top = 0;
    layout.panel(panel);
    layout.top -= MARGIN - 8;
    return layout.finish(panel.headline());
  }

  private static final class Layout {
    private final List<Layer> layers = new ArrayList<>();
    private double top = MARGIN - 4;

    SheetLayout finish(String description) {
      return new SheetLayout(Math.ceil(top + MARGIN - 6), layers, description);
    }

    void paragraph(String text, double size, boolean bold, Role role) {
      for (String line : wrapped(text, size, bold)) {
        text(line, MARGIN, top, size, bold, role);
        top += Math.round(size * 1.4);
      }
    }

    /** Each is as wide as it needs, and they share what is left over. */
    void figures(List<Figure> figures) {
      if (figures.isEmpty()) {
        return;
      }
      rule();
      double size = 19;
      while (size > 10 && needed(figures, size) > INNER - 14 * figures.size()) {
        size--;
      }
      double gap = (INNER - needed(figures, size)) / figures.size();
      double left = MARGIN;
      for (Figure figure : figures) {
        text(figure.title(), left, top, small(size), false, Role.LABEL);
        double after = left;
        if (figure.changes()) {
          after +=
              text(
                  figure.before(),
                  left,
                  top + 17,
                  size,
                  true,
                  figure.badBefore() ? Role.HOT : Role.REFERENCE);
          after += text(" → ", after, top + 17, size, true, Role.REFERENCE);
        }
        text(
            figure.after(),
            after,
            top + 17,
            size,
            true,
            figure.badAfter() ? Role.HOT : Role.REFERENCE);
        text(figure.note(), left, top + 43, small(size), false, Role.LABEL);
        left += width(figure, size) + gap;
      }
      top += figures.stream().allMatch(figure -> figure.note().isEmpty()) ? 43 : 60;
    }

    void panel(Panel panel) {
      rule();
      paragraph(panel.headline(), 14.5, true, Role.REFERENCE);
      paragraph(panel.caption(), 12, false, Role.LABEL);
      layers.add(
          new Layer(
              MARGIN,
              top,
              12,
              panel.chart().draw(new Frame(INNER, CHART_HEIGHT, 12, Typeface::width)).shapes()));
      top += CHART_HEIGHT;
    }

    void rule() {
      top += 9;
      layers.add(
          new Layer(
              MARGIN, top, BODY, List.of(new Shape.Box(new Area(0, 0, INNER, 1), 0, Role.GRID))));
      top += 10;
    }

    private double text(String text, double left, double at, double size, boolean bold, Role role) {
      double width = Typeface.width(text, size, bold);
      layers.add(
          new Layer(
              left,
              at,
              size,
              List.of(new Shape.Text(text, new Area(0, 0, width, size * 1.4), bold, role))));
      return width;
    }

    private static double needed(List<Figure> figures, double size) {
      return figures.stream().mapToDouble(figure -> width(figure, size)).sum();
    }

    private static double width(Figure figure, double size) {
      return Math.max(
          Typeface.width(Sheet.textOf(figure), size, true),
          Math.max(
              Typeface.width(figure.title(), small(size), false),
              Typeface.width(figure.note(), small(size), false)));
    }

    private static double small(double size) {
      return size > 15 ? 12 : 11;
    }

    /** Breaks at spaces, and inside a word only where that alone is too long. */
    private static List<String> wrapped(String text, double size, boolean bold) {
      List<String> lines = new ArrayList<>();
      String rest = PlainText.of(text).strip();
      while (!rest.isEmpty() && lines.size() < MOST_LINES) {
        int end = Typeface.fitting(rest, size, bold, INNER - size);
        boolean cut = end < rest.length();
        end = cut && rest.lastIndexOf(' ', end) > 0 ? rest.lastIndexOf(' ', end) : end;
        lines.add(rest.substring(0, end) + (cut && lines.size() == MOST_LINES - 1 ? "…" : ""));
        rest = rest.substring(end).strip();
      }
      return lines;
    }
  }
}
