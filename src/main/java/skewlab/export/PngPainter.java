package skewlab.export;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import skewlab.chart.Area;
import skewlab.chart.Palette;
import skewlab.chart.Shape;

/** Paints a picture at twice its size, on white, with no display. */
final class PngPainter {
  private static final int SCALE = 2;

  private PngPainter() {}

  static byte[] paint(SheetLayout picture) {
    BufferedImage image =
        new BufferedImage(
            (int) (SheetLayout.WIDTH * SCALE),
            (int) (picture.height() * SCALE),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D page = image.createGraphics();
    page.setBackground(Color.WHITE);
    page.clearRect(0, 0, image.getWidth(), image.getHeight());
    page.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    page.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    page.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    page.scale(SCALE, SCALE);
    for (SheetLayout.Layer layer : picture.layers()) {
      page.translate(layer.left(), layer.top());
      layer.shapes().forEach(shape -> paint(page, shape, layer.fontSize()));
      page.translate(-layer.left(), -layer.top());
    }
    page.dispose();
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", png);
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    return png.toByteArray();
  }

  private static void paint(Graphics2D page, Shape shape, double fontSize) {
    page.setColor(Color.decode(Palette.LIGHT.colour(shape.role())));
    if (shape instanceof Shape.Box box) {
      Area area = box.area();
      page.fill(
          new RoundRectangle2D.Double(
              area.left(),
              area.top(),
              area.width(),
              area.height(),
              2 * box.cornerRadius(),
              2 * box.cornerRadius()));
    } else if (shape instanceof Shape.Dot dot) {
      page.fill(
          new Ellipse2D.Double(
              dot.x() - dot.radius(), dot.y() - dot.radius(), 2 * dot.radius(), 2 * dot.radius()));
    } else if (shape instanceof Shape.Line line) {
      page.setStroke(new BasicStroke((float) line.width()));
      page.draw(new Line2D.Double(line.fromX(), line.fromY(), line.toX(), line.toY()));
    } else if (shape instanceof Shape.Text text) {
      page.setFont(Typeface.of(text.text(), fontSize, text.bold()));
      page.drawString(
          text.text(),
          (float) text.area().left(),
          (float) Typeface.baseline(text.area(), fontSize));
    }
  }
}
