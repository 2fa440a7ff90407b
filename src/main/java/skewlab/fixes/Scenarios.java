package skewlab.fixes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.base.Progress;
import skewlab.keys.DataScanner;
import skewlab.keys.DataSource;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyedData;
import skewlab.keys.TableInfo;
import skewlab.shuffle.KeyHash;

/** Makes a scenario from a profile, inside the job that a log told of, if any. */
public final class Scenarios {
  private Scenarios() {}

  /** The log's job applies only if the profile is of its key. */
  public static Scenario of(KeyProfile profile, @Nullable Scenario logged) {
    return logged != null && isKeyOf(logged, profile.columns())
        ? logged.withProfile(profile)
        : Scenario.of(profile);
  }

  public static Scenario scan(
      DataScanner scanner,
      DataSource source,
      TableInfo table,
      List<String> keyTexts,
      @Nullable Scenario logged,
      Progress progress) {
    List<Field> keys = new ArrayList<>(scanner.resolve(source, keyTexts, progress));
    int partitions = Job.DEFAULT_PARTITIONS;
    if (logged != null && isKeyOf(logged, keys)) {
      partitions = logged.job().partitions();
      // The job may hash another type than the file holds: it casts for a join, or reads CSV by a
      // schema.
      for (int i = 0; i < keys.size(); i++) {
        String hashedAs = logged.profile().columns().get(i).type();
        if (KeyHash.family(hashedAs) != KeyHash.Family.UNSUPPORTED && !keys.get(i).isCollated()) {
          keys.set(i, keys.get(i).as(KeyHash.typeNamed(hashedAs)));
        }
      }
    }
    KeyedData data = new KeyedData(source, List.copyOf(keys));
    KeyProfile profile = scanner.profile(data, partitions, progress);
    Scenario scenario = of(profile, logged).scannedFrom(data, table);
    if (!source.isRemote()) {
      return scenario;
    }
    // A cluster is never scanned without a click, so this one also counts what the lab opens with.
    List<Need> needs = Preview.of(profile, scenario.job(), scenario.openingPlan()).needs();
    return of(Need.meetAll(needs, profile, scanner, data, progress), logged)
        .scannedFrom(data, table);
  }

  private static boolean isKeyOf(Scenario logged, List<Field> keys) {
    return Field.names(logged.profile().columns()).equalsIgnoreCase(Field.names(keys));
  }
}
