package skewlab.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import skewlab.base.Progress;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Need;
import skewlab.fixes.Preview;
import skewlab.keys.DataScanner;
import skewlab.keys.Field;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.KeyedData;
import skewlab.keys.Pasted;

/** A command's profile, which grows as the command asks more of the data behind it, if any. */
final class Profiled {
  private final DataScanner scanner;
  private final @Nullable KeyedData data;
  private final Pasted original;
  private KeyProfile profile;

  Profiled(DataScanner scanner, Pasted original, @Nullable KeyedData data) {
    this.original = original;
    this.scanner = scanner;
    this.profile = original.profile();
    this.data = data;
  }

  Pasted original() {
    return original;
  }

  KeyProfile profile() {
    return profile;
  }

  /** The columns besides the key's, the most varied first. */
  List<Field> otherColumns() {
    return data == null
        ? List.of()
        : scanner.describe(data.source(), Progress.IGNORED).saltColumns(data.keys());
  }

  Field field(String text) {
    return data == null
        ? Field.ofText(text, "")
        : scanner.resolve(data.source(), List.of(text), Progress.IGNORED).get(0);
  }

  /** The profile's own spelling of each value, or nothing where no row has it. */
  List<Optional<KeyValue>> lookUp(List<KeyValue> values) {
    if (data == null) {
      // Under a collation a key has several spellings, which only its hash ties together.
      List<Integer> hashes =
          profile.columns().stream().anyMatch(Field::isCollated)
              ? Pasted.shuffleHashes(values, profile.columns(), scanner, Progress.IGNORED)
              : List.of();
      return IntStream.range(0, values.size())
          .mapToObj(
              i ->
                  profile.topKeys().stream()
                      .filter(
                          key ->
                              hashes.isEmpty()
                                  ? key.value().equals(values.get(i))
                                  : key.hash() == hashes.get(i))
                      .map(KeyCount::value)
                      .findFirst())
          .toList();
    }
    List<KeyCount> found = scanner.find(data, values, Progress.IGNORED);
    profile =
        profile.plus(found.stream().filter(key -> key.rows() > 0).toList(), List.of(), List.of());
    return found.stream().map(key -> profile.listed(key).map(KeyCount::value)).toList();
  }

  /** As exact as the source allows. */
  Preview preview(Job job, FixPlan plan) {
    if (data != null) {
      profile =
          Need.meetAll(
              Preview.of(profile, job, plan).needs(), profile, scanner, data, Progress.IGNORED);
    }
    return Preview.of(profile, job, plan);
  }
}
