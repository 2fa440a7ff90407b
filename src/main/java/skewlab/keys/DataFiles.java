package skewlab.keys;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import skewlab.base.BadInputException;

/** Tells what format a file or a folder of files is in. */
public final class DataFiles {
  private static final Map<String, DataSource.Kind> BY_FIRST_BYTES =
      Map.of("PAR1", DataSource.Kind.PARQUET, "Obj\u0001", DataSource.Kind.AVRO);
  private static final Pattern CSV_NAME = Pattern.compile("(?i).*\\.(csv|tsv|txt)(\\.(gz|bz2))?");
  private static final Pattern JSON_NAME = Pattern.compile("(?i).*\\.(nd)?jsonl?(\\.(gz|bz2))?");

  private DataFiles() {}

  static DataSource.Kind kindOf(Path path) {
    if (!Files.exists(path)) {
      throw new BadInputException("There is no file or folder at " + path + ".");
    }
    for (Path folder = path; folder != null; folder = folder.getParent()) {
      if (Files.isDirectory(folder.resolve("_delta_log"))) {
        if (folder.equals(path)) {
          return DataSource.Kind.DELTA;
        }
        throw new BadInputException(
            path
                + " is part of a Delta table, and may hold deleted rows. Open "
                + folder
                + " instead.");
      }
    }
    try {
      return kindOfFile(firstDataFile(path));
    } catch (IOException | UncheckedIOException unreadable) {
      throw new BadInputException(path + " cannot be read: " + unreadable, unreadable);
    }
  }

  /** The file that stands for all of a source's. */
  public static Path firstDataFile(Path path) throws IOException {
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

  /** Whether Spark passes over a file or folder of this name. */
  private static boolean isHidden(String fileName) {
    return fileName.startsWith(".") || (fileName.startsWith("_") && !fileName.contains("="));
  }

  private static DataSource.Kind kindOfFile(Path file) throws IOException {
    String start;
    try (InputStream bytes = Files.newInputStream(file)) {
      start = new String(bytes.readNBytes(4), StandardCharsets.ISO_8859_1);
    }
    if (BY_FIRST_BYTES.containsKey(start)) {
      return BY_FIRST_BYTES.get(start);
    }
    if (CSV_NAME.matcher(file.toString()).matches()) {
      return DataSource.Kind.CSV;
    }
    if (JSON_NAME.matcher(file.toString()).matches()) {
      return DataSource.Kind.JSON;
    }
    // After the names, since a CSV header may start with these letters too.
    if (start.startsWith("ORC")) {
      return DataSource.Kind.ORC;
    }
    throw new BadInputException(
        file
            + " is not Parquet, ORC or Avro, and is not named as CSV or JSON. If it is an event"
            + " log, open it on Diagnose.");
  }
}
