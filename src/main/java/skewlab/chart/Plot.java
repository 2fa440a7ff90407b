package skewlab.chart;

import java.util.ArrayList;
import java.util.List;

/** A chart being drawn: the plotting area inside its axes, and the shapes so far. */
final class Plot {
  private final Frame frame;
  private final Axis xAxis;
  private final Axis yAxis;
  private final Area area;
  private final List<Shape> shapes = new ArrayList<>();
  private final List<Area> taken = new ArrayList<>();

  Plot(Frame frame, Axis xAxis, Axis yAxis, boolean grid) {
    this.frame = frame;
    this.xAxis = xAxis;
    this.yAxis = yAxis;
    double em = frame.fontSize();
    // A least width, so that charts above one another line up and do not jump as values change.
    double labelWidth = 3.6 * em;
    for (Axis.Tick tick : yAxis.ticks()) {
      labelWidth = Math.max(labelWidth, frame.textWidth(tick.label(), false));
    }
    double left = Math.ceil(labelWidth + em / 2);
    double top = Math.ceil(em * 0.75);
    area =
        new Area(
            left,
            top,
            Math.max(1, frame.width() - left - em / 3),
            Math.max(1, Math.floor(frame.height() - top - 1.8 * em)));
    drawYAxis(grid);
    drawXAxis();
  }

  /** How many steps suit an axis along the frame's width. */
  static int stepsAcross(Frame frame) {
    return Math.max(2, (int) (frame.width() / (7 * frame.fontSize())));
  }

  /** How many steps suit an axis along the frame's height. */
  static int stepsUp(Frame frame) {
    return Math.max(2, Math.min(5, (int) (frame.height() / (2.6 * frame.fontSize()))));
  }

  Area area() {
    return area;
  }

  double x(double value) {
    return area.left() + xAxis.fraction(value) * area.width();
  }

  double y(double value) {
    return area.bottom() - yAxis.fraction(value) * area.height();
  }

  void add(Shape shape) {
    shapes.add(shape);
  }

  /** Keeps callouts off this area. */
  void reserve(Area mark) {
    taken.add(mark);
  }

  /** Labels a mark near its top, on the first side that has room, or not at all. */
  void label(Area mark, String text, Role role) {
    double width = frame.textWidth(text, true);
    double gap = frame.fontSize() / 2;
    double beside =
        Math.max(0, Math.min(mark.top() - gap / 2, area.bottom() - lineHeight() - gap / 2));
    double above = mark.top() - lineHeight() - gap / 3;
    double centred =
        Math.max(area.left(), Math.min(mark.centreX() - width / 2, frame.width() - width));
    for (Area place :
        List.of(
            new Area(mark.right() + gap, beside, width, lineHeight()),
            new Area(mark.left() - gap - width, beside, width, lineHeight()),
            new Area(centred, above, width, lineHeight()),
            new Area(centred, mark.bottom() + gap / 3, width, lineHeight()))) {
      boolean inside =
          place.left() >= area.left()
              && place.right() <= frame.width()
              && place.top() >= 0
              && place.bottom() <= area.bottom();
      if (inside && addIfFree(new Shape.Text(text, place, true, role), 0)) {
        return;
      }
    }
  }

  /** Adds the callouts to the marks that the picker knows, and finishes. */
  Drawing finish(Drawing.Picker picker, List<Callout> callouts) {
    for (Callout callout : callouts) {
      picker.markOf(callout.item()).ifPresent(mark -> label(mark, callout.text(), Role.HOT));
    }
    return new Drawing(shapes, picker);
  }

  private void drawYAxis(boolean grid) {
    for (Axis.Tick tick : yAxis.ticks()) {
      double y = y(tick.value());
      if (grid) {
        double crisp = Math.floor(y) + 0.5;
        add(new Shape.Line(area.left(), crisp, area.right(), crisp, 1, Role.GRID));
      }
      double width = frame.textWidth(tick.label(), false);
      Area place =
          new Area(
              area.left() - frame.fontSize() / 2 - width,
              y - lineHeight() / 2,
              width,
              lineHeight());
      addIfFree(new Shape.Text(tick.label(), place, false, Role.LABEL), 0);
    }
  }

  private void drawXAxis() {
    if (!xAxis.title().isEmpty()) {
      addUnderAxis(xAxis.title(), area.right());
    }
    // From the far end, where a log axis says that it is one.
    for (int i = xAxis.ticks().size() - 1; i >= 0; i--) {
      addUnderAxis(xAxis.ticks().get(i).label(), x(xAxis.ticks().get(i).value()));
    }
  }

  private void addUnderAxis(String text, double centre) {
    double width = frame.textWidth(text, false);
    double left = Math.max(area.left(), Math.min(centre - width / 2, frame.width() - width));
    Area place = new Area(left, area.bottom() + lineHeight() / 2 - 2, width, lineHeight());
    addIfFree(new Shape.Text(text, place, false, Role.LABEL), frame.fontSize() / 3);
  }

  private boolean addIfFree(Shape.Text text, double margin) {
    if (taken.stream().anyMatch(text.area().grown(margin)::overlaps)) {
      return false;
    }
    taken.add(text.area());
    return shapes.add(text);
  }

  private double lineHeight() {
    return frame.fontSize() * 1.25;
  }
}
