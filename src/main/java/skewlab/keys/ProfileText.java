package skewlab.keys;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import skewlab.base.Certainty;
import skewlab.base.Units;
import skewlab.shuffle.Murmur3;

/** A profile in sentences. */
public final class ProfileText {
  private ProfileText() {}

  public static String headline(KeyProfile profile, int partitions) {
    List<KeyCount> hot = profile.hotKeys(partitions);
    Function<KeyCount, String> share = key -> Units.percent(profile.shareOf(key.rows()));
    if (hot.isEmpty()) {
      return "No key is hot: the largest holds "
          + share.apply(profile.topKeys().get(0))
          + " of the rows";
    }
    String first =
        hot.get(0).value().shortLabel() + " holds " + share.apply(hot.get(0)) + " of the rows";
    boolean mayBeMore =
        hot.size() == profile.topKeys().size() && profile.distinctKeys() != hot.size();
    return switch (hot.size()) {
      case 1 -> first;
      case 2 ->
          first + ", and " + hot.get(1).value().shortLabel() + " holds " + share.apply(hot.get(1));
      default ->
          first
              + ", and "
              + (mayBeMore ? "at least " : "")
              + (hot.size() - 1)
              + " more keys are hot";
    };
  }

  public static String facts(KeyProfile profile) {
    return profile.name()
        + " by "
        + Field.names(profile.columns())
        + " · "
        + (profile.origin().isCounted()
            ? Units.counted(profile.totalRows(), "row")
                + ", about "
                + Units.bytes((double) profile.size().shuffleBytes())
                + " shuffled · "
                + Units.counted(profile.distinctKeys(), "distinct key")
            : "about " + Units.compact((double) profile.totalRows()) + " rows");
  }

  public static Certainty certainty(KeyProfile profile) {
    return profile.origin().isCounted() ? Certainty.MEASURED : Certainty.ESTIMATED;
  }

  /** Which hot keys share a partition, where more partitions could part them. */
  public static String sharing(KeyProfile profile, int partitions) {
    Map<Integer, List<String>> byPartition = new LinkedHashMap<>();
    List<KeyCount> hot = profile.hotKeys(partitions);
    hot.forEach(
        key ->
            byPartition
                .computeIfAbsent(
                    Murmur3.partitionOf(key.hash(), partitions), unused -> new ArrayList<>())
                .add(key.value().shortLabel()));
    return byPartition.entrySet().stream()
        .filter(each -> each.getValue().size() > 1)
        .findFirst()
        .map(each -> String.join(" and ", each.getValue()) + " share partition " + each.getKey())
        .orElse(hot.size() > 1 ? "no two hot keys share one" : "");
  }

  /** What the curve of rows by rank shows. */
  public static String ranks(KeyProfile profile) {
    int top = Math.min(10, profile.topKeys().size());
    long rows = profile.topKeys().stream().limit(top).mapToLong(KeyCount::rows).sum();
    return (top == 1 ? "The top key holds " : "The top " + top + " keys hold ")
        + Units.percent(profile.shareOf(rows))
        + " of the rows";
  }
}
