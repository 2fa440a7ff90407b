package skewlab.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import skewlab.base.Aliases;
import skewlab.base.SafeFiles;

/** Writes a profile in the format that {@link ProfileReader} reads. */
public final class ProfileWriter {
  /**
   * Counts by larger moduli are folded to these, which keeps files small and the usual counts
   * exact.
   */
  static final int PARTITION_MODULUS = 12_000;

  private static final List<Integer> SALT_MODULI = List.of(2400, 3840);

  private ProfileWriter() {}

  public static void save(KeyProfile profile, int partitions, Path file) {
    SafeFiles.write(file, (toJson(profile, partitions) + "\n").getBytes(UTF_8));
  }

  /** Stays exact for this partition count too, if the profile is. */
  public static ObjectNode toJson(KeyProfile profile, int partitions) {
    ObjectNode root =
        JsonNodeFactory.instance.objectNode().put(ProfileReader.MARK, ProfileReader.VERSION);
    ObjectNode about = root.putObject("about").put("name", profile.name());
    profile.columns().stream().map(Field::text).forEach(about.putArray("keys")::add);
    profile.columns().stream().map(Field::type).forEach(about.putArray("types")::add);
    root.put(
            "origin",
            (profile.origin().isCounted() ? KeyProfile.Origin.PROFILE : profile.origin())
                .name()
                .toLowerCase(Locale.ROOT))
        .put("rows", profile.totalRows())
        .put("null_rows", profile.nullRows())
        .put("distinct_keys", profile.distinctKeys())
        .put("row_bytes", profile.size().shuffleBytes() / (double) profile.totalRows())
        .put("map_tasks", profile.size().mapTasks())
        .put("partitions", partitions);
    ArrayNode top = root.putArray("top");
    profile
        .topKeys()
        .forEach(
            key ->
                withKey(top.addObject(), key.value(), profile)
                    .put("n", key.rows())
                    .put("hash", key.hash())
                    .put("map_share", key.mapShare()));
    ArrayNode ranks = root.putArray("ranks");
    profile.ranks().forEach(rank -> ranks.addArray().add(rank.rank()).add(rank.rows()));
    addSpreads(root.putArray("spreads"), profile, partitions);
    ArrayNode salts = root.putArray("salts");
    for (SaltCounts counts : profile.saltCounts()) {
      for (int modulus : moduli(counts.rows(), SALT_MODULI)) {
        withRows(
            withKey(salts.addObject(), counts.key(), profile)
                .put("by", counts.salt().column().text())
                .put("int", counts.salt().asInt()),
            counts.rows(),
            modulus);
      }
    }
    return root;
  }

  private static void addSpreads(ArrayNode entries, KeyProfile profile, int partitions) {
    List<Integer> wanted =
        PARTITION_MODULUS % partitions == 0
            ? List.of(PARTITION_MODULUS)
            : List.of(PARTITION_MODULUS, partitions);
    for (Spread spread : profile.spreads()) {
      if (spread.salt() == null || spread.salt().equals(Salt.ZERO)) {
        int salted = spread.salt() == null ? 0 : 1;
        for (int modulus : moduli(spread.complete(), wanted)) {
          withRows(
              entries.addObject().put("salted", salted).put("has_null", false),
              spread.complete(),
              modulus);
          withRows(
              entries.addObject().put("salted", salted).put("has_null", true),
              spread.withNull(),
              modulus);
        }
      }
    }
  }

  private static List<Integer> moduli(Residues rows, List<Integer> wanted) {
    List<Integer> exact = wanted.stream().filter(rows::exactFor).toList();
    return exact.isEmpty() ? List.of(rows.modulus()) : exact;
  }

  private static void withRows(ObjectNode entry, Residues rows, int modulus) {
    Arrays.stream(rows.fold(modulus)).forEach(entry.putArray("n")::add);
  }

  private static ObjectNode withKey(ObjectNode entry, KeyValue value, KeyProfile profile) {
    if (value.equals(KeyValue.UNNAMED)) {
      return entry.putNull("k");
    }
    ObjectNode key = entry.putObject("k");
    for (int i = 0; i < value.parts().size(); i++) {
      String part = value.parts().get(i);
      // An alias is no hex, and is written as it is.
      boolean binary =
          part != null
              && profile.columns().get(i).type().equals("BINARY")
              && !Aliases.isAlias(part);
      key.put(
          "k" + i,
          binary ? Base64.getEncoder().encodeToString(HexFormat.of().parseHex(part)) : part);
    }
    return entry;
  }
}
