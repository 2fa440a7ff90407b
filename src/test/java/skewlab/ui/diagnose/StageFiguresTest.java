package skewlab.ui.diagnose;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import skewlab.base.Lazy;
import skewlab.chart.Frame;
import skewlab.chart.Role;
import skewlab.chart.Shape;
import skewlab.chart.TaskChart;
import skewlab.diagnosis.Measure;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.eventlog.Damage;
import skewlab.eventlog.Logs;

class StageFiguresTest {
  private static final Frame FRAME =
      new Frame(500, 200, 12, (text, size, bold) -> 7.0 * text.length());
  private static final String FAILED = Logs.text("recorded/failed-hot-task");

  @Test
  void headsEachChartWithASentenceFromItsData() {
    assertThat(
            charts(new StageFigures(Logs.worst("causes/null-left-join")))
                .map(chart -> chart.headline))
        .containsExactly(
            "Partition 42 holds 25% of the bytes",
            "The median task takes 147 ms; the longest 5.6 s",
            "The slow task is the big one: this is data, not a bad node",
            "One task ran for 75% of the stage",
            "Twice the cores would save 1 s of 7.5 s");
  }

  @Test
  void sortingMovesTheHotPartitionFirst() {
    StageFigures figures = new StageFigures(Logs.worst("causes/stuck"));
    int hot = figures.stage.culprits().worst();

    assertThat(figures.sizes(Measure.BYTES, false).itemOf(hot)).isEqualTo(42);
    assertThat(figures.sizes(Measure.ROWS, true).itemOf(hot)).isZero();
    assertThat(figures.charts.explain(hot))
        .startsWith("Partition 42 on executor driver · running\nAt least 5.1 s");
  }

  @Test
  void aBalancedStageHasNothingHot() {
    StageFigures figures =
        new StageFigures(Logs.stage(Logs.diagnosis("causes/null-inner-join"), "4"));

    assertThat(charts(figures).flatMap(chart -> chart.chart.draw(FRAME).shapes().stream()))
        .extracting(Shape::role)
        .contains(Role.ORDINARY)
        .doesNotContain(Role.HOT);
  }

  @Property(seed = "1", tries = 150)
  void anyStageOfADamagedLogCanBeDrawn(@ForAll long seed) {
    for (StageDiagnosis stage : Logs.diagnose(Damage.scrambled(FAILED, seed)).stages()) {
      assertThat(
              charts(new StageFigures(stage))
                  .map(chart -> chart.headline + chart.chart.draw(FRAME).shapes())
                  .collect(joining()))
          .doesNotContain("NaN", "Infinity");
    }
  }

  private static Stream<TaskChart> charts(StageFigures figures) {
    return Stream.concat(
        Stream.of(
            figures.sizes(figures.firstMeasure, false),
            figures.durations,
            figures.durationAgainstSize(figures.firstMeasure),
            figures.timeline),
        Stream.ofNullable(figures.onTwiceTheCores).map(Lazy::get));
  }
}
