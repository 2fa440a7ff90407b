package skewlab.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import skewlab.base.Units;
import skewlab.keys.Drift;

/** The keys whose shares moved most, each as a pair of bars: before above, after below. */
public final class ShiftChart implements Chart {
  private static final int MOST_KEYS = 6;

  private final List<Drift.Shift> shifts;

  private ShiftChart(Drift drift) {
    shifts = drift.shifts().stream().limit(MOST_KEYS).toList();
  }

  public static Panel of(Drift drift) {
    ShiftChart chart = new ShiftChart(drift);
    int moved = drift.over(Drift.NOTABLE_POINTS).size();
    return new Panel(
        moved == 0
            ? "The top keys held their shares"
            : Units.counted(moved, "key") + " moved by more than a point",
        "Share of all rows: before in the upper bar, after in the lower",
        chart,
        item ->
            chart.shifts.get(item).key().label()
                + ": "
                + chart.shifts.get(item).pointsLabel()
                + " points");
  }

  @Override
  public Drawing draw(Frame frame) {
    double top =
        shifts.stream()
            .mapToDouble(shift -> Math.max(shift.before().value(), shift.after().value()))
            .max()
            .orElse(0);
    Axis percent = Axis.upTo(Quantity.INDEX, 130 * top, Plot.stepsAcross(frame));
    Plot plot =
        new Plot(
            frame,
            new Axis(
                0,
                percent.max(),
                false,
                percent.ticks().stream()
                    .map(tick -> new Axis.Tick(tick.value(), tick.label() + "%"))
                    .toList(),
                ""),
            new Axis(
                0.5 - shifts.size(),
                0.5,
                false,
                IntStream.range(0, shifts.size())
                    .mapToObj(i -> new Axis.Tick(-i, shifts.get(i).key().shortLabel()))
                    .toList(),
                ""),
            false);
    double height = Math.min(frame.fontSize(), 0.35 * plot.area().height() / shifts.size());
    List<Area> marks = new ArrayList<>();
    for (Drift.Shift shift : shifts) {
      double middle = plot.y(-marks.size());
      Area before = bar(plot, shift.before(), middle - height, height);
      Area after = bar(plot, shift.after(), middle + 1, height);
      boolean grew = shift.points() > Drift.NOTABLE_POINTS || shift.newlyHot();
      plot.add(new Shape.Box(before, 0, Role.ORDINARY));
      plot.add(new Shape.Box(after, 0, grew ? Role.HOT : Role.LABEL));
      Area both =
          new Area(
              before.left(), before.top(), Math.max(before.width(), after.width()), 2 * height + 1);
      String text = shift.before().label() + " → " + shift.after().label();
      plot.add(
          new Shape.Text(
              text,
              new Area(
                  both.right() + frame.fontSize() / 2,
                  both.top(),
                  frame.textWidth(text, grew),
                  both.height()),
              grew,
              grew ? Role.HOT : Role.LABEL));
      marks.add(both);
    }
    return plot.finish(new MarkPicker(marks), List.of());
  }

  /** A share that is only bounded gets no length. */
  private static Area bar(Plot plot, Drift.Share share, double top, double height) {
    return new Area(
        plot.x(0),
        top,
        Math.max(1, plot.x(share.listed() ? 100 * share.value() : 0) - plot.x(0)),
        height);
  }
}
