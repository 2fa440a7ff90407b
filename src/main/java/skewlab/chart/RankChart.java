package skewlab.chart;

import java.util.List;
import java.util.stream.IntStream;
import skewlab.base.Units;
import skewlab.keys.KeyProfile;

/**
 * Each key's rows against its rank, on log axes: a straight line is a power law, a cliff a hot key.
 */
public final class RankChart implements Chart {
  private final List<KeyProfile.Rank> points;
  private final int hotKeys;
  private final List<Callout> callouts;

  public RankChart(KeyProfile profile, int partitions) {
    points = profile.rankCurve();
    hotKeys = profile.hotKeys(partitions).size();
    callouts =
        IntStream.range(0, Math.min(1, hotKeys))
            .mapToObj(i -> new Callout(i, profile.topKeys().get(i).value().shortLabel()))
            .toList();
  }

  public static String explain(KeyProfile profile, int item) {
    KeyProfile.Rank point = profile.rankCurve().get(item);
    return (item < profile.topKeys().size()
            ? profile.topKeys().get(item).value().shortLabel() + ", number "
            : "Key number ")
        + Units.whole(point.rank())
        + ": "
        + Units.counted(point.rows(), "row");
  }

  @Override
  public Drawing draw(Frame frame) {
    KeyProfile.Rank last = points.get(points.size() - 1);
    Plot plot =
        new Plot(
            frame,
            Axis.log(Quantity.COUNT, 1, (double) last.rank()),
            Axis.log(Quantity.COUNT, (double) last.rows(), (double) points.get(0).rows()),
            true);
    double radius = frame.fontSize() * 0.35;
    List<Area> marks =
        points.stream()
            .map(
                point ->
                    Area.around(
                        plot.x((double) point.rank()), plot.y((double) point.rows()), radius))
            .toList();
    for (int i = 1; i < marks.size(); i++) {
      plot.add(
          new Shape.Line(
              marks.get(i - 1).centreX(),
              marks.get(i - 1).top() + radius,
              marks.get(i).centreX(),
              marks.get(i).top() + radius,
              2,
              Role.ORDINARY));
    }
    marks.stream()
        .limit(Math.max(1, hotKeys))
        .forEach(
            mark -> {
              plot.add(
                  new Shape.Dot(
                      mark.centreX(),
                      mark.top() + radius,
                      radius,
                      hotKeys == 0 ? Role.ORDINARY : Role.HOT));
              plot.reserve(mark);
            });
    return plot.finish(new NearestAcross(marks, plot.area().grown(radius)), callouts);
  }
}
