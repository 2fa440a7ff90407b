package skewlab.spark;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import skewlab.base.BadInputException;
import skewlab.base.Secrets;
import skewlab.base.TypedNumbers;

/**
 * What the user has set for local Spark.
 *
 * @param memoryBytes 0 for two fifths of the computer's
 */
public record SparkSettings(long memoryBytes, Map<String, String> options, List<String> jars) {
  public static final SparkSettings DEFAULTS = new SparkSettings(0, Map.of(), List.of());

  /** Spark refuses to start with less than 450 MiB. */
  private static final long LEAST_MEMORY_BYTES = 600L << 20;

  /**
   * Options are a name and a value on each line, as in spark-defaults.conf, and jars a path on
   * each.
   */
  public static SparkSettings parse(String memory, String options, String jars) {
    long bytes = memory.isBlank() ? 0 : TypedNumbers.bytes(memory);
    if (bytes > 0 && bytes < LEAST_MEMORY_BYTES) {
      throw new BadInputException("Spark needs at least 600 MB of memory.");
    }
    Map<String, String> named = new TreeMap<>();
    for (String line : lines(options)) {
      String[] pair = line.split("\\s*=\\s*|\\s+", 2);
      if (pair.length < 2 || !pair[0].startsWith("spark.")) {
        throw new BadInputException(
            "Each option is a line such as spark.sql.ansi.enabled=false. This is not one: "
                + Secrets.mask(line));
      }
      named.put(pair[0], pair[1]);
    }
    for (String jar : lines(jars)) {
      if (!new File(jar).isFile()) {
        throw new BadInputException("There is no jar at " + jar + ".");
      }
    }
    return new SparkSettings(bytes, named, lines(jars));
  }

  /** The options as lines, without those that hold a secret, which are never saved. */
  public String optionsToRemember() {
    return options.entrySet().stream()
        .filter(
            option ->
                !Secrets.isSecretName(option.getKey())
                    && Secrets.mask(option.getValue()).equals(option.getValue()))
        .map(option -> option.getKey() + "=" + option.getValue())
        .collect(joining("\n"));
  }

  private static List<String> lines(String text) {
    return text.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .toList();
  }
}
