package skewlab.chart;

/** A few words on a grey ground, in place of a chart that is not to be seen yet. */
public record Placard(String text) implements Chart {
  @Override
  public Drawing draw(Frame frame) {
    Sketch sketch = new Sketch(frame);
    double gap = frame.fontSize() / 2;
    sketch.add(
        new Shape.Box(new Area(0, gap, frame.width(), frame.height() - gap), gap, Role.GRID));
    sketch.write(text, frame.width() / 2, 0.5, (frame.height() + gap) / 2, true, Role.LABEL);
    return sketch.finish();
  }
}
