package skewlab.cli;

import java.util.List;
import java.util.Optional;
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

/** A command's profile, which grows as the command asks more of the data behind it, if any. */
final class Profiled {
  private final DataScanner scanner;
  private final @Nullable KeyedData data;
  private KeyProfile profile;

  Profiled(DataScanner scanner, KeyProfile profile, @Nullable KeyedData data) {
    this.scanner = scanner;
    this.profile = profile;
    this.data = data;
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
        ? Field.column(text, "")
        : scanner.resolve(data.source(), List.of(text), Progress.IGNORED).get(0);
  }

  /** The profile's own spelling of each value, or nothing where no row has it. */
  List<Optional<KeyValue>> lookUp(List<KeyValue> values) {
    if (data == null) {
      return values.stream()
          .map(
              value ->
                  profile.topKeys().stream().map(KeyCount::value).filter(value::equals).findFirst())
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
