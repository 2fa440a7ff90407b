package skewlab.chart;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import skewlab.base.Units;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.Preview;
import skewlab.fixes.PreviewText;
import skewlab.keys.KeyProfile;
import skewlab.keys.ProfileText;
import skewlab.keys.Salt;
import skewlab.shuffle.Murmur3;

/** The charts of a key profile. */
public final class ProfilePanels {
  private static final int MOST_EXPLAINED_KEYS = 4;

  private ProfilePanels() {}

  /** Where the keys land, if every row is shuffled. */
  public static Panel landing(KeyProfile profile, int partitions) {
    Job shuffle = Job.of(Operation.REPARTITION, partitions, profile);
    Preview preview =
        Preview.of(profile, shuffle, FixPlan.suggested(profile, shuffle, Salt.ZERO.column()));
    long[] rows = preview.before().rows();
    String sharing = ProfileText.sharing(profile, partitions);
    return new Panel(
        "In " + Units.counted(partitions, "partition") + ", " + PreviewText.shape(preview.before()),
        "Rows per partition · "
            + preview.certainty().label().toLowerCase(Locale.ROOT)
            + (sharing.isEmpty() ? "" : " · " + sharing),
        BalanceChart.of(preview.before(), profile),
        bar ->
            profile.topKeys().stream()
                .filter(key -> Murmur3.partitionOf(key.hash(), partitions) == bar)
                .limit(MOST_EXPLAINED_KEYS)
                .map(key -> "\n" + Units.whole(key.rows()) + " of " + key.value().shortLabel())
                .collect(
                    joining("", "Partition " + bar + ": " + Units.counted(rows[bar], "row"), "")));
  }

  public static Panel ranks(KeyProfile profile, int partitions) {
    return new Panel(
        ProfileText.ranks(profile),
        "Rows of each key, by its rank"
            + (profile.ranks().isEmpty() ? " · the listed keys only" : ""),
        new RankChart(profile, partitions),
        item -> RankChart.explain(profile, item));
  }
}
