package skewlab.run;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Spark settings that bear on skew. The rest, which may hold secrets, are never kept. */
public record Settings(Map<String, String> values) {
  public static final Settings NONE = new Settings(Map.of());

  private static final List<String> KEPT_PREFIXES =
      List.of(
          "spark.sql.adaptive.",
          "spark.sql.shuffle.",
          "spark.sql.autoBroadcastJoinThreshold",
          "spark.sql.constraintPropagation.",
          "spark.sql.files.maxPartitionBytes",
          "spark.shuffle.accurateBlock",
          "spark.shuffle.minNumPartitionsToHighlyCompress",
          "spark.task.cpus",
          "spark.plugins",
          "spark.app.id",
          "spark.app.name",
          "spark.databricks.clusterUsageTags.sparkVersion",
          "spark.emr.default.executor.cores",
          "spark.dataproc.metrics.listener",
          "spark.dataproc.sql.");
  private static final Pattern SIZE = Pattern.compile("(-?\\d{1,18})([kmgtp]?)b?");

  public Settings {
    values = Map.copyOf(values);
  }

  public static boolean isKept(String name) {
    for (String prefix : KEPT_PREFIXES) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  public Settings overriddenBy(Settings other) {
    if (values.entrySet().containsAll(other.values.entrySet())) {
      return this;
    }
    Map<String, String> merged = new HashMap<>(values);
    merged.putAll(other.values);
    return new Settings(merged);
  }

  boolean hasAny(String prefix) {
    return values.keySet().stream().anyMatch(name -> name.startsWith(prefix));
  }

  public Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name)).map(String::strip);
  }

  /** Here and below, a value that does not parse (it may be redacted) counts as unset. */
  public boolean flag(String name, boolean otherwise) {
    String value = text(name).orElse("");
    return otherwise ? !value.equalsIgnoreCase("false") : value.equalsIgnoreCase("true");
  }

  public double number(String name, double otherwise) {
    return text(name)
        .filter(value -> value.matches("-?\\d{1,18}(\\.\\d+)?"))
        .map(Double::parseDouble)
        .orElse(otherwise);
  }

  /** A size as Spark writes it: 10485760, 64m, 256MB. */
  public long bytes(String name, long otherwise) {
    Matcher size = SIZE.matcher(text(name).orElse("").toLowerCase(Locale.ROOT));
    if (!size.matches()) {
      return otherwise;
    }
    int power = size.group(2).isEmpty() ? 0 : "kmgtp".indexOf(size.group(2)) + 1;
    return Long.parseLong(size.group(1)) << (10 * power);
  }
}
