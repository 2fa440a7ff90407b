package skewlab.chart;

import java.util.List;

/** A few bars on one scale, lying down, each with its name before it and its figure after it. */
public record LabelledBars(List<Bar> bars) implements Chart {
  public record Bar(String label, long value, String text, Role role) {}

  @Override
  public Drawing draw(Frame frame) {
    Sketch sketch = new Sketch(frame);
    double em = frame.fontSize();
    double left = sketch.widest(bars.stream().map(Bar::label)) + em / 2;
    double room =
        Math.max(1, frame.width() - left - sketch.widest(bars.stream().map(Bar::text)) - em);
    double pitch = Math.min(5 * em, frame.height() / bars.size());
    double thickness = Math.min(2.6 * em, 0.68 * pitch);
    long largest = Math.max(1, bars.stream().mapToLong(Bar::value).max().orElse(0));
    double middle = (frame.height() - pitch * (bars.size() - 1)) / 2;
    for (Bar bar : bars) {
      Area area =
          new Area(
              left, middle - thickness / 2, Math.max(2, room * bar.value() / largest), thickness);
      sketch.add(new Shape.Box(area, 2, bar.role()));
      sketch.mark(area);
      sketch.write(bar.label(), left - em / 2, 1, middle, false, Role.LABEL);
      sketch.write(
          bar.text(),
          area.right() + em / 2,
          0,
          middle,
          true,
          bar.role() == Role.HOT ? Role.HOT : Role.REFERENCE);
      middle += pitch;
    }
    return sketch.finish();
  }
}
