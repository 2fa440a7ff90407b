package skewlab.ui.common;

import java.util.EnumMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import skewlab.chart.Area;
import skewlab.chart.Drawing;
import skewlab.chart.Palette;
import skewlab.chart.Role;
import skewlab.chart.Shape;

/** Puts a chart's shapes on a Canvas. */
final class CanvasPainter {
  private final Map<Role, Color> colours = new EnumMap<>(Role.class);
  private final Text ruler = new Text();

  CanvasPainter(Palette palette) {
    for (Role role : Role.values()) {
      colours.put(role, Color.web(palette.colour(role)));
    }
  }

  double textWidth(String text, double fontSize, boolean bold) {
    ruler.setFont(Fonts.chartText(fontSize, bold));
    ruler.setText(text);
    return ruler.getLayoutBounds().getWidth();
  }

  void paint(Canvas canvas, Drawing drawing, double fontSize) {
    GraphicsContext graphics = canvas.getGraphicsContext2D();
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    graphics.setTextBaseline(VPos.CENTER);
    for (Shape shape : drawing.shapes()) {
      graphics.setFill(colours.get(shape.role()));
      if (shape instanceof Shape.Box box) {
        Area area = box.area();
        if (box.cornerRadius() > 0) {
          double arc = 2 * box.cornerRadius();
          graphics.fillRoundRect(area.left(), area.top(), area.width(), area.height(), arc, arc);
        } else {
          graphics.fillRect(area.left(), area.top(), area.width(), area.height());
        }
      } else if (shape instanceof Shape.Dot dot) {
        graphics.fillOval(
            dot.x() - dot.radius(), dot.y() - dot.radius(), 2 * dot.radius(), 2 * dot.radius());
      } else if (shape instanceof Shape.Line line) {
        graphics.setStroke(colours.get(line.role()));
        graphics.setLineWidth(line.width());
        graphics.strokeLine(line.fromX(), line.fromY(), line.toX(), line.toY());
      } else if (shape instanceof Shape.Text text) {
        graphics.setFont(Fonts.chartText(fontSize, text.bold()));
        graphics.fillText(
            text.text(), text.area().left(), text.area().top() + text.area().height() / 2);
      }
    }
  }
}
