package skewlab.learn;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import skewlab.base.Certainty;
import skewlab.chart.Chart;
import skewlab.chart.LabelledBars;
import skewlab.chart.Placard;

/**
 * A chart under its headline.
 *
 * @param chart the chart at a moment of its animation, from 0 to 1
 * @param explain an item's hover text
 */
public record Picture(
    String headline,
    String caption,
    Certainty certainty,
    boolean animated,
    DoubleFunction<Chart> chart,
    IntFunction<String> explain) {

  static Picture still(
      String headline,
      String caption,
      Certainty certainty,
      Chart chart,
      IntFunction<String> explain) {
    return new Picture(headline, caption, certainty, false, moment -> chart, explain);
  }

  static Picture ofBars(
      String headline, String caption, Certainty certainty, List<LabelledBars.Bar> bars) {
    return still(headline, caption, certainty, new LabelledBars(bars), bar -> bars.get(bar).text());
  }

  /** With nothing that gives a prediction's answer away. An animation waits at its start. */
  Picture covered() {
    return still(
        "Predict first",
        animated ? caption : "",
        certainty,
        animated ? chart.apply(0) : new Placard("The chart appears when you have answered"),
        item -> "");
  }
}
