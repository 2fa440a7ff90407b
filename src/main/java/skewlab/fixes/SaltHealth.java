package skewlab.fixes;

import java.util.List;
import java.util.Optional;
import skewlab.base.Units;
import skewlab.keys.Residues;
import skewlab.keys.Salt;

/** What keeps salts from spreading a key as far as their count suggests. */
public final class SaltHealth {
  private SaltHealth() {}

  /** A warning if the salt's column has too few values within a salted key. */
  public static Optional<String> columnWarning(Preview preview) {
    Salt salt = preview.plan().salting().salt();
    for (KeyLoad load : saltedLoads(preview)) {
      int values =
          preview
              .profile()
              .saltCounts(load.key().value(), salt)
              .map(Residues::distinctResidues)
              .orElse(Integer.MAX_VALUE);
      if (values < Math.min(salt.count(), load.key().rows()) * 0.6) {
        return Optional.of(
            "%s hardly varies: in the rows of %s it gives only %s. Salt by another column."
                .formatted(
                    salt.column().name(),
                    load.key().value().shortLabel(),
                    Units.counted(values, "salt")));
      }
    }
    return Optional.empty();
  }

  /** How many partitions the largest salted key reaches. */
  public static Optional<String> collisions(Preview preview) {
    return saltedLoads(preview).stream()
        .findFirst()
        .filter(load -> preview.after().unit() == Balance.Unit.PARTITION && load.saltsUsed() > 1)
        .map(
            load -> {
              int collided = load.saltsUsed() - load.partitionsReached();
              return "%s of %s reach %s%s"
                  .formatted(
                      Units.counted(load.saltsUsed(), "salt"),
                      load.key().value().shortLabel(),
                      Units.counted(load.partitionsReached(), "partition"),
                      collided == 0
                          ? ""
                          : collided == 1 ? ": 1 collides" : ": " + collided + " collide");
            });
  }

  private static List<KeyLoad> saltedLoads(Preview preview) {
    return preview.after().hotKeys().stream()
        .filter(
            load ->
                preview.plan().uses(Fix.SALT)
                    && preview.plan().salting().covers(load.key().value()))
        .toList();
  }
}
