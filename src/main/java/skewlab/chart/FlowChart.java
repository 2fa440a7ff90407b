package skewlab.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import skewlab.base.Units;

/** Rows as dots that leave their key, pass through the hash and pile up in their partitions. */
public final class FlowChart {
  private static final int DOTS = 100;

  /** The share of the animation for which one dot is under way. */
  private static final double FLIGHT = 0.3;

  private record Dot(int partition, boolean hot) {}

  private final long[] rows;
  private final long[] hotRows;
  private final List<String> hotSource;
  private final List<String> otherSource;
  private final List<String> rule;
  private final List<Dot> dots = new ArrayList<>();

  /** The lists are lines of text: for the hot keys, for the other keys, and in the hash's box. */
  public FlowChart(
      long[] rows,
      long[] hotRows,
      List<String> hotSource,
      List<String> otherSource,
      List<String> rule) {
    this.rows = rows;
    this.hotRows = hotRows;
    this.hotSource = hotSource;
    this.otherSource = otherSource;
    this.rule = rule;
    double rowsPerDot = Math.max(1, Arrays.stream(rows).sum() / (double) DOTS);
    for (int partition = 0; partition < rows.length; partition++) {
      dots.addAll(
          Collections.nCopies(
              (int) Math.ceil(hotRows[partition] / rowsPerDot), new Dot(partition, true)));
      dots.addAll(
          Collections.nCopies(
              (int) Math.ceil((rows[partition] - hotRows[partition]) / rowsPerDot),
              new Dot(partition, false)));
    }
    Collections.shuffle(dots, new Random(0));
  }

  /** The moment runs from 0 to 1. */
  public Chart at(double moment) {
    return frame -> new Scene(frame, moment).draw();
  }

  private final class Scene {
    private final Frame frame;
    private final double moment;
    private final Sketch sketch;
    private final double em;
    private final double sourceRight;
    private final Area box;
    private final double binsLeft;

    Scene(Frame frame, double moment) {
      this.frame = frame;
      this.moment = moment;
      sketch = new Sketch(frame);
      em = frame.fontSize();
      sourceRight = sketch.widest(Stream.concat(hotSource.stream(), otherSource.stream())) + em;
      double boxWidth = sketch.widest(rule.stream()) + em;
      binsLeft = Math.max(0.58 * frame.width(), sourceRight + boxWidth + 4 * em);
      box =
          new Area(
              (sourceRight + binsLeft - boxWidth) / 2,
              frame.height() / 2 - 2 * em,
              boxWidth,
              4 * em);
    }

    Drawing draw() {
      drawSource(hotSource, true);
      drawSource(otherSource, false);
      IntStream.range(0, rows.length).forEach(this::drawBin);
      for (int i = 0; i < dots.size(); i++) {
        drawDot(dots.get(i), (moment - (1 - FLIGHT) * i / dots.size()) / FLIGHT);
      }
      sketch.add(new Shape.Box(box, em / 2, Role.GRID));
      writeLines(rule, box.centreX(), frame.height() / 2, Role.REFERENCE);
      return sketch.finish();
    }

    private void drawSource(List<String> lines, boolean hot) {
      if (dots.stream().anyMatch(dot -> dot.hot() == hot)) {
        writeLines(lines, sourceRight / 2 - em / 4, sourceY(hot), hot ? Role.HOT : Role.LABEL);
        sketch.add(
            new Shape.Line(
                sourceRight, sourceY(hot), box.left(), frame.height() / 2, 2, Role.GRID));
      }
    }

    private void drawBin(int partition) {
      double y = binY(partition);
      double landed = Math.max(0, Math.min(1, (moment - FLIGHT) / (1 - FLIGHT)));
      long total = Math.max(1, Arrays.stream(rows).sum());
      double left = binsLeft + 1.8 * em;
      double room =
          Math.max(1, frame.width() - left - frame.textWidth(Units.whole(total), true) - em / 2);
      double height = Math.min(2.6 * em, 0.7 * frame.height() / rows.length);
      Area bin = new Area(left, y - height / 2, room, height);
      sketch.add(new Shape.Line(box.right(), frame.height() / 2, binsLeft, y, 2, Role.GRID));
      sketch.write(String.valueOf(partition), left - em / 2, 1, y, false, Role.LABEL);
      sketch.add(new Shape.Box(bin, 0, Role.GRID));
      sketch.add(
          new Shape.Box(
              new Area(left, bin.top(), room * landed * rows[partition] / total, height),
              0,
              Role.ORDINARY));
      sketch.add(
          new Shape.Box(
              new Area(left, bin.top(), room * landed * hotRows[partition] / total, height),
              0,
              Role.HOT));
      sketch.write(
          Units.whole(Math.round(landed * rows[partition])),
          frame.width(),
          1,
          y,
          true,
          Role.REFERENCE);
      if (moment >= 1) {
        sketch.mark(bin);
      }
    }

    /** The first half of the way leads to the box, and the second from it. */
    private void drawDot(Dot dot, double way) {
      if (way > 0 && way < 1) {
        double middle = frame.height() / 2;
        boolean hashed = way >= 0.5;
        double leg = hashed ? 2 * way - 1 : 2 * way;
        sketch.add(
            new Shape.Dot(
                hashed
                    ? between(box.right(), binsLeft, leg)
                    : between(sourceRight, box.left(), leg),
                hashed
                    ? between(middle, binY(dot.partition()), leg)
                    : between(sourceY(dot.hot()), middle, leg),
                em / 4,
                dot.hot() ? Role.HOT : Role.ORDINARY));
      }
    }

    private void writeLines(List<String> lines, double centre, double middle, Role role) {
      for (int line = 0; line < lines.size(); line++) {
        sketch.write(
            lines.get(line),
            centre,
            0.5,
            middle + (line - (lines.size() - 1) / 2.0) * 1.35 * em,
            line == 0,
            role);
      }
    }

    private double sourceY(boolean hot) {
      return frame.height() * (hot ? 0.25 : 0.75);
    }

    private double binY(int partition) {
      return frame.height() * (partition + 0.5) / rows.length;
    }
  }

  private static double between(double from, double to, double share) {
    return from + share * (to - from);
  }
}
