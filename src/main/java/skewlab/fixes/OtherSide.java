package skewlab.fixes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.base.Units;
import skewlab.keys.DataScanner;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.KeyedData;

/**
 * What is known of a join's other side.
 *
 * @param rows 0 if not known
 * @param bytes 0 if not known
 * @param source its data, if Spark has scanned it
 * @param matches its rows for each of this side's top keys, if Spark has scanned it
 */
public record OtherSide(
    String name,
    List<Field> keys,
    long rows,
    long bytes,
    @Nullable DataSource source,
    Map<KeyValue, Long> matches) {
  public static OtherSide unseen(List<Field> keys) {
    return new OtherSide(
        "other",
        IntStream.range(0, keys.size())
            .mapToObj(
                i ->
                    keys.get(i).expression()
                        ? Field.column("key_" + (i + 1), keys.get(i).type())
                        : keys.get(i))
            .toList(),
        0,
        0,
        null,
        Map.of());
  }

  /** Scans the other side's data, whose keys are of the profile's types. */
  public static OtherSide scan(
      DataScanner scanner, KeyedData data, KeyProfile profile, Progress progress) {
    DataSource source = data.source();
    List<Field> keys = data.keys();
    KeyProfile.Size size = scanner.profile(data, Job.DEFAULT_PARTITIONS, progress).size();
    List<KeyValue> values =
        profile.topKeys().stream()
            .map(KeyCount::value)
            .filter(value -> !value.equals(KeyValue.UNNAMED))
            .toList();
    List<KeyCount> found = scanner.find(data, values, progress);
    Map<KeyValue, Long> matches = new HashMap<>();
    for (int i = 0; i < values.size(); i++) {
      matches.put(values.get(i), found.get(i).rows());
    }
    return new OtherSide(source.name(), keys, size.rows(), size.shuffleBytes(), source, matches);
  }

  /** Under other names, which only the code uses. */
  public OtherSide called(String newName, List<String> keyNames) {
    requireOneEach(keyNames, keys);
    List<Field> renamed =
        IntStream.range(0, keys.size())
            .mapToObj(
                i ->
                    keyNames.get(i).equals(keys.get(i).name())
                        ? keys.get(i)
                        : Field.column(keyNames.get(i), keys.get(i).type()))
            .toList();
    // What was scanned says nothing about another key.
    return renamed.equals(keys)
        ? new OtherSide(newName, keys, rows, bytes, source, matches)
        : new OtherSide(newName, renamed, rows, bytes, null, Map.of());
  }

  static void requireOneEach(List<String> names, List<Field> keys) {
    if (names.size() != keys.size() || names.contains("")) {
      throw new BadInputException(
          "The other side needs "
              + Units.counted(keys.size(), "key column")
              + ", as this side has.");
    }
  }

  public OtherSide withBytes(long newBytes) {
    return new OtherSide(name, keys, rows, newBytes, source, matches);
  }

  /** One where it is not known, as in a dimension table. */
  public long rowsMatching(KeyValue key) {
    return matches.getOrDefault(key, 1L);
  }
}
