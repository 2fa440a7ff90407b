package skewlab.chart;

/** The room that a chart has, in pixels, and the size of its text. Gaps scale with the text. */
public record Frame(double width, double height, double fontSize, TextRuler ruler) {
  /** Measures text in the painter's font. */
  @FunctionalInterface
  public interface TextRuler {
    double width(String text, double fontSize, boolean bold);
  }

  double textWidth(String text, boolean bold) {
    return ruler.width(text, fontSize, bold);
  }
}
