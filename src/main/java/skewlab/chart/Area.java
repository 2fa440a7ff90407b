package skewlab.chart;

/** A rectangle in pixels, from the chart's top left corner. */
public record Area(double left, double top, double width, double height) {
  public static Area around(double x, double y, double radius) {
    return new Area(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  public double right() {
    return left + width;
  }

  public double bottom() {
    return top + height;
  }

  public double centreX() {
    return left + width / 2;
  }

  public boolean contains(double x, double y) {
    return x >= left && x <= right() && y >= top && y <= bottom();
  }

  public boolean overlaps(Area other) {
    return left < other.right()
        && other.left < right()
        && top < other.bottom()
        && other.top < bottom();
  }

  public Area grown(double margin) {
    return new Area(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
  }
}
