package skewlab.run;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The application as a whole. Logs that lack their first events lack its id, name and version.
 *
 * @param complete whether its end is on record
 * @param lastSeenMillis the latest time on record, up to which running tasks are known to have run
 */
public record Application(
    @Nullable String id,
    @Nullable String name,
    @Nullable String sparkVersion,
    boolean complete,
    long lastSeenMillis,
    Settings settings,
    Origin origin) {
  private static final Pattern VERSION = Pattern.compile("(\\d{1,3})\\.(\\d{1,3})");

  public Application {
    // A saved file may leave it out.
    origin = requireNonNullElse(origin, Origin.LOG);
  }

  /** An unknown version counts as the newest. */
  public boolean isAtLeast(int major, int minor) {
    Matcher version = VERSION.matcher(requireNonNullElse(sparkVersion, ""));
    if (!version.lookingAt()) {
      return true;
    }
    int ownMajor = Integer.parseInt(version.group(1));
    return ownMajor > major || (ownMajor == major && Integer.parseInt(version.group(2)) >= minor);
  }

  /** The maker of a runtime that may differ from Apache Spark in its defaults and its hashing. */
  public Optional<String> vendor() {
    if (settings.hasAny("spark.databricks.clusterUsageTags.")) {
      return Optional.of("Databricks");
    }
    if (requireNonNullElse(sparkVersion, "").contains("amzn") || settings.hasAny("spark.emr.")) {
      return Optional.of("Amazon EMR");
    }
    if (settings.hasAny("spark.dataproc.")) {
      return Optional.of("Dataproc");
    }
    if (settings.text("spark.plugins").orElse("").contains("nvidia")) {
      return Optional.of("RAPIDS");
    }
    // Cloudera, Fabric and Synapse add their own build numbers to Apache's three.
    return sparkVersion == null
            || sparkVersion.matches("\\d+\\.\\d+\\.\\d+(-(SNAPSHOT|preview).*)?")
        ? Optional.empty()
        : Optional.of("this vendor's runtime");
  }
}
