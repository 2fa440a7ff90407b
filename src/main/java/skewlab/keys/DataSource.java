package skewlab.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import skewlab.base.BadInputException;

/**
 * Data for Spark to read.
 *
 * @param location an absolute path, or the text of a query
 * @param name what to call it on screen and in generated code
 */
public record DataSource(Kind kind, String location, String name) {
  public enum Kind {
    PARQUET,
    CSV,
    QUERY
  }

  private static final byte[] PARQUET_MAGIC = "PAR1".getBytes(UTF_8);
  private static final Pattern CSV_NAME = Pattern.compile("(?i).*\\.(csv|tsv|txt)(\\.(gz|bz2))?");

  public static DataSource ofQuery(String sql) {
    return new DataSource(Kind.QUERY, sql, "query");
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

  /** A Parquet or CSV file, or a folder of them, which may be partitioned. Reads the disk. */
  public static DataSource ofPath(Path given) {
    Path path = given.toAbsolutePath().normalize();
    if (!Files.exists(path)) {
      throw new BadInputException("There is no file or folder at " + path + ".");
    }
    if (Files.isDirectory(path.resolve("_delta_log"))) {
      throw new BadInputException(
          path
              + " is a Delta table, which Skewlab cannot read. Read as Parquet, it would count"
              + " deleted rows. Export it to Parquet first.");
    }
    String name = String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\..*", "");
    try {
      return new DataSource(kindOf(firstDataFile(path)), path.toString(), name);
    } catch (IOException | UncheckedIOException unreadable) {
      throw new BadInputException(path + " cannot be read: " + unreadable, unreadable);
    }
  }

  /** Whether Spark passes over a file or folder of this name. */
  private static boolean isHidden(String fileName) {
    return fileName.startsWith(".") || (fileName.startsWith("_") && !fileName.contains("="));
  }

  public DataSource named(String newName) {
    return new DataSource(kind, location, newName);
  }

  /** The file that stands for all of this source's. */
  private static Path firstDataFile(Path path) throws IOException {
    if (Files.isRegularFile(path) && isHidden(String.valueOf(path.getFileName()))) {
      throw new BadInputException(
          "Spark skips files whose names start with a dot or an underscore. Rename " + path + ".");
    }
    try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> Files.isRegularFile(file) && file.toFile().length() > 0)
          .filter(
              file ->
                  StreamSupport.stream(path.relativize(file).spliterator(), false)
                      .noneMatch(part -> isHidden(part.toString())))
          .findFirst()
          .orElseThrow(() -> new BadInputException(path + " is empty."));
    }
  }

  private static Kind kindOf(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file)) {
      if (Arrays.equals(bytes.readNBytes(PARQUET_MAGIC.length), PARQUET_MAGIC)) {
        return Kind.PARQUET;
      }
    }
    if (CSV_NAME.matcher(file.toString()).matches()) {
      return Kind.CSV;
    }
    throw new BadInputException(
        file
            + " is neither Parquet nor a .csv, .tsv or .txt file. Query JSON or ORC in SQL, as in"
            + " SELECT * FROM json.`/path`; open an event log on Diagnose.");
  }
}
