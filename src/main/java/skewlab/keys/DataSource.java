package skewlab.keys;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skewlab.base.BadInputException;

/**
 * Data for Spark to read.
 *
 * @param location an absolute path, or the text of a query
 * @param name what to call it on screen, in queries and in generated code
 * @param options how to read a CSV file, where that is not to be detected
 * @param tables the other sources that a query may name
 * @param server the address of the cluster that runs the query; empty for local Spark
 */
public record DataSource(
    Kind kind,
    String location,
    String name,
    Map<String, String> options,
    List<DataSource> tables,
    String server) {
  public enum Kind {
    PARQUET("Parquet"),
    CSV("CSV"),
    JSON("JSON"),
    ORC("ORC"),
    AVRO("Avro"),
    DELTA("Delta"),
    QUERY("SQL");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  private static final String QUERY_NAME = "query";
  private static final Pattern TABLE_NAME =
      Pattern.compile("(?:(?:\\w++|`[^`]++`)\\.){0,3}(?:(\\w++)|`([^`]++)`)");

  public static DataSource ofQuery(String sql) {
    return new DataSource(Kind.QUERY, sql, QUERY_NAME, Map.of(), List.of(), "");
  }

  /** A table's name or a query, on a cluster. */
  public static DataSource onCluster(Cluster cluster, String tableOrQuery) {
    return onServer(cluster.address(), tableOrQuery);
  }

  /**
   * What is typed for a join's other side: it is on the same cluster as this one, if that is on
   * any.
   */
  public DataSource beside(String typed) {
    return isRemote() ? onServer(server, typed) : ofTypedPath(typed);
  }

  private static DataSource onServer(String server, String tableOrQuery) {
    Matcher table = TABLE_NAME.matcher(tableOrQuery.strip());
    boolean named = table.matches();
    return new DataSource(
        Kind.QUERY,
        named ? "SELECT * FROM " + table.group() : tableOrQuery,
        named ? requireNonNullElse(table.group(1), table.group(2)) : QUERY_NAME,
        Map.of(),
        List.of(),
        server);
  }

  /** A path as it is typed or pasted: perhaps in quotes, or starting at the home folder. */
  public static DataSource ofTypedPath(String typed) {
    String bare = typed.strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
    if (bare.isEmpty()) {
      throw new BadInputException("Type a path first, or choose a file or folder.");
    }
    try {
      return ofPath(
          bare.startsWith("~/")
              ? Path.of(System.getProperty("user.home"), bare.substring(2))
              : Path.of(bare));
    } catch (InvalidPathException malformed) {
      throw new BadInputException("That is not a path: " + malformed.getMessage(), malformed);
    }
  }

  /** A file, or a folder of them, which may be partitioned. Reads the disk. */
  public static DataSource ofPath(Path given) {
    Path path = given.toAbsolutePath().normalize();
    String name = String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\..*", "");
    return new DataSource(DataFiles.kindOf(path), path.toString(), name, Map.of(), List.of(), "");
  }

  public boolean isRemote() {
    return !server.isEmpty();
  }

  /** Whether local queries can name it. One that was typed itself has no name to go by. */
  public boolean isTable() {
    return !isRemote() && !(kind == Kind.QUERY && name.equals(QUERY_NAME));
  }

  public DataSource named(String newName) {
    return new DataSource(kind, location, newName, options, tables, server);
  }

  /** With a number after its name, if other data goes by that. */
  public DataSource namedApartFrom(List<DataSource> others) {
    String free = name;
    for (int n = 2; isTaken(free, others); n++) {
      free = name + "_" + n;
    }
    return named(free);
  }

  private boolean isTaken(String wanted, List<DataSource> others) {
    return isTable()
        && others.stream()
            .anyMatch(
                other -> other.name.equalsIgnoreCase(wanted) && !other.location.equals(location));
  }

  public DataSource withOptions(Map<String, String> newOptions) {
    return new DataSource(kind, location, name, newOptions, tables, server);
  }

  public DataSource seeing(List<DataSource> others) {
    return new DataSource(kind, location, name, options, others, server);
  }
}
