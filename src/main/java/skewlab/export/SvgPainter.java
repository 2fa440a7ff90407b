package skewlab.export;

import skewlab.chart.Area;
import skewlab.chart.Palette;
import skewlab.chart.Shape;

/** Writes a picture as SVG. Its text stays text, held to its measured width in any font. */
final class SvgPainter {
  static final String FONTS = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif";

  private SvgPainter() {}

  static void paint(SheetLayout picture, Markup svg) {
    svg.element(
        "svg",
        () -> {
          svg.text("title", picture.description());
          svg.empty("rect", "width", "100%", "height", "100%", "fill", "#FFFFFF");
          for (SheetLayout.Layer layer : picture.layers()) {
            svg.element(
                "g",
                () -> layer.shapes().forEach(shape -> paint(svg, shape, layer.fontSize())),
                "transform",
                "translate(" + Math.round(layer.left()) + " " + Math.round(layer.top()) + ")",
                "font-size",
                layer.fontSize());
          }
        },
        "xmlns",
        "http://www.w3.org/2000/svg",
        "width",
        SheetLayout.WIDTH,
        "height",
        picture.height(),
        "viewBox",
        "0 0 " + (int) SheetLayout.WIDTH + " " + (int) picture.height(),
        "role",
        "img",
        "font-family",
        FONTS);
  }

  private static void paint(Markup svg, Shape shape, double fontSize) {
    String colour = Palette.LIGHT.colour(shape.role());
    if (shape instanceof Shape.Box box) {
      Area area = box.area();
      svg.empty(
          "rect",
          "x",
          area.left(),
          "y",
          area.top(),
          "width",
          area.width(),
          "height",
          area.height(),
          "rx",
          box.cornerRadius(),
          "fill",
          colour);
    } else if (shape instanceof Shape.Dot dot) {
      svg.empty("circle", "cx", dot.x(), "cy", dot.y(), "r", dot.radius(), "fill", colour);
    } else if (shape instanceof Shape.Line line) {
      svg.empty(
          "line",
          "x1",
          line.fromX(),
          "y1",
          line.fromY(),
          "x2",
          line.toX(),
          "y2",
          line.toY(),
          "stroke",
          colour,
          "stroke-width",
          line.width());
    } else if (shape instanceof Shape.Text text && !text.text().isBlank()) {
      svg.text(
          "text",
          text.text(),
          "x",
          text.area().left(),
          "y",
          Typeface.baseline(text.area(), fontSize),
          "fill",
          colour,
          "font-weight",
          text.bold() ? 600 : 400,
          "textLength",
          text.area().width(),
          "lengthAdjust",
          "spacingAndGlyphs",
          "xml:space",
          "preserve");
    }
  }
}
