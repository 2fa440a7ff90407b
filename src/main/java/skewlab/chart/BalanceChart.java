package skewlab.chart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import skewlab.base.Units;
import skewlab.diagnosis.Words;
import skewlab.fixes.Balance;
import skewlab.fixes.KeyLoad;
import skewlab.keys.KeyProfile;

/** The rows of each partition, with the hot keys' rows coloured and the towering keys named. */
public final class BalanceChart {
  private static final int MOST_NAMED_KEYS = 6;
  private static final int MOST_EXPLAINED_KEYS = 4;

  private BalanceChart() {}

  public static BarChart of(Balance balance, KeyProfile profile) {
    long[] rows = balance.rows();
    List<Callout> callouts = new ArrayList<>();
    for (KeyLoad load : balance.towering().stream().limit(MOST_NAMED_KEYS).toList()) {
      boolean whole = load.partitionsReached() == 1;
      String share =
          whole ? " · " + Units.percent(profile.shareOf(load.key().rows())) + " of rows" : "";
      if (callouts.stream().noneMatch(callout -> callout.item() == load.mainPartition())) {
        callouts.add(new Callout(load.mainPartition(), load.key().value().shortLabel() + share));
      }
    }
    return new BarChart(rows, balance.hotRows(), Quantity.COUNT, balance.unit().noun())
        .withCallouts(callouts);
  }

  /** What one bar holds. */
  public static String explain(Balance balance, int bar) {
    String noun = balance.unit().noun();
    return balance.hotKeys().stream()
        .filter(load -> load.rowsIn(bar) > 0)
        .limit(MOST_EXPLAINED_KEYS)
        .map(
            load -> "\n" + Units.whole(load.rowsIn(bar)) + " of " + load.key().value().shortLabel())
        .collect(
            joining(
                "",
                Words.capitalized(noun)
                    + " "
                    + bar
                    + ": "
                    + Units.counted(balance.rows()[bar], "row"),
                ""));
  }
}
