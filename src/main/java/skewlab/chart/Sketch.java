package skewlab.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A chart with no axes being drawn: its shapes so far, and the marks of its items in order. */
final class Sketch {
  private final Frame frame;
  private final List<Shape> shapes = new ArrayList<>();
  private final List<Area> marks = new ArrayList<>();

  Sketch(Frame frame) {
    this.frame = frame;
  }

  void add(Shape shape) {
    shapes.add(shape);
  }

  void mark(Area nextItem) {
    marks.add(nextItem);
  }

  double widest(Stream<String> texts) {
    return texts.mapToDouble(text -> frame.textWidth(text, true)).max().orElse(0);
  }

  /** The anchor is the share of the text that lies left of x: 0.5 centres it. */
  void write(String text, double x, double anchor, double middle, boolean bold, Role role) {
    double width = frame.textWidth(text, bold);
    add(
        new Shape.Text(
            text,
            new Area(x - anchor * width, middle - frame.fontSize() / 2, width, frame.fontSize()),
            bold,
            role));
  }

  Drawing finish() {
    return new Drawing(shapes, new MarkPicker(marks));
  }
}
