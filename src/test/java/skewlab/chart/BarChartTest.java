package skewlab.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class BarChartTest {
  static final Frame FRAME =
      new Frame(600, 200, 12, (text, size, bold) -> text.length() * size * 0.6);

  @Property(seed = "3", tries = 40)
  void keepsASpikeVisibleAndPickableAmongAnyNumberOfBars(
      @ForAll @IntRange(min = 1, max = 200_000) int bars,
      @ForAll @IntRange(max = 1_000_000) int place) {
    long[] values = new long[bars];
    Arrays.fill(values, 10);
    int spike = place % bars;
    values[spike] = 1000;

    Drawing drawing = new BarChart(values, new long[bars], Quantity.COUNT, "partition").draw(FRAME);

    Area mark = drawing.picker().markOf(spike).orElseThrow();
    assertThat(boxes(drawing, Role.ORDINARY))
        .hasSizeLessThanOrEqualTo(300)
        .anyMatch(box -> box.top() == mark.top() && box.overlaps(mark));
    assertThat(drawing.picker().itemAt(mark.centreX(), mark.top() + 5)).isEqualTo(spike);
  }

  @Test
  void coloursOnlyTheHotPartOfABar() {
    Drawing drawing =
        new BarChart(new long[] {100, 50}, new long[] {25, 0}, Quantity.COUNT, "partition")
            .draw(FRAME);

    double barHeight = drawing.picker().markOf(0).orElseThrow().height();
    assertThat(boxes(drawing, Role.HOT))
        .singleElement()
        .extracting(Area::height)
        .isEqualTo(barHeight / 4);
  }

  @Property(seed = "4")
  void keepsTextInsideTheFrameAndApart(@ForAll @Size(min = 1, max = 300) long[] seeds) {
    long[] values = Arrays.stream(seeds).map(seed -> Math.floorMod(seed, 1L << 50)).toArray();
    List<Callout> callouts =
        IntStream.range(0, values.length)
            .mapToObj(item -> new Callout(item, "key " + item))
            .toList();

    List<Area> texts =
        new BarChart(values, values, Quantity.BYTES, "partition")
            .withCallouts(callouts).draw(FRAME).shapes().stream()
                .filter(Shape.Text.class::isInstance)
                .map(shape -> ((Shape.Text) shape).area())
                .toList();

    for (Area text : texts) {
      assertThat(text.left()).isBetween(0.0, FRAME.width() - text.width() + 0.001);
      assertThat(text.top()).isBetween(0.0, FRAME.height() - text.height());
      assertThat(texts).filteredOn(text::overlaps).hasSize(1);
    }
  }

  @Test
  void ticksBytesAndTimesAtRoundValues() {
    assertThat(Axis.roundedUp(Quantity.BYTES, 77 << 20, 4).ticks())
        .extracting(Axis.Tick::label)
        .containsExactly("0", "20 MiB", "40 MiB", "60 MiB", "80 MiB");
    assertThat(Axis.log(Quantity.MILLIS, 4000, 900_000).ticks())
        .extracting(Axis.Tick::label)
        .containsExactly("1 s", "10 s", "1 min", "10 min", "1 h (log)");
    assertThat(Axis.log(Quantity.BYTES, 20, 20_000).ticks())
        .extracting(Axis.Tick::label)
        .containsExactly("10 B", "100 B", "1 KiB", "10 KiB", "100 KiB (log)");
  }

  private static List<Area> boxes(Drawing drawing, Role role) {
    return drawing.shapes().stream()
        .filter(shape -> shape.role() == role)
        .map(shape -> ((Shape.Box) shape).area())
        .toList();
  }
}
