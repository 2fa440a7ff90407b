package skewlab.fixes;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.DataScanner;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.KeyedData;
import skewlab.keys.Salt;
import skewlab.keys.SaltCounts;
import skewlab.keys.Spread;

/** A count that would turn an estimated preview into an exact one. */
public sealed interface Need {
  /** The profile with this count added. */
  KeyProfile meet(KeyProfile profile, DataScanner scanner, KeyedData data, Progress progress);

  /** All rows by their hash, for a partition count or salt that the profile does not cover. */
  record ForSpread(@Nullable Salt salt, int modulus) implements Need {
    @Override
    public KeyProfile meet(
        KeyProfile profile, DataScanner scanner, KeyedData data, Progress progress) {
      Spread spread = scanner.countSpread(data, salt, modulus, progress);
      requireUnchanged(
          spread.complete().totalRows() + spread.withNull().totalRows() == profile.totalRows());
      return profile.plus(List.of(), List.of(spread), List.of());
    }
  }

  /** Some keys' rows per salt. */
  record ForSalts(List<KeyCount> keys, Salt salt) implements Need {
    @Override
    public KeyProfile meet(
        KeyProfile profile, DataScanner scanner, KeyedData data, Progress progress) {
      List<KeyValue> values = keys.stream().map(KeyCount::value).toList();
      List<SaltCounts> counts = scanner.countSalts(data, values, salt, progress);
      requireUnchanged(
          IntStream.range(0, keys.size())
              .allMatch(i -> counts.get(i).rows().totalRows() == keys.get(i).rows()));
      return profile.plus(List.of(), List.of(), counts);
    }
  }

  static KeyProfile meetAll(
      List<Need> needs,
      KeyProfile profile,
      DataScanner scanner,
      KeyedData data,
      Progress progress) {
    for (Need need : needs) {
      profile = need.meet(profile, scanner, data, progress);
    }
    return profile;
  }

  private static void requireUnchanged(boolean unchanged) {
    if (!unchanged) {
      throw new BadInputException(
          "Spark found other rows than when it counted the keys: the data has changed, or its query"
              + " is not repeatable. Scan it again.");
    }
  }
}
