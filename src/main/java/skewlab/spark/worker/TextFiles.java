package skewlab.spark.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import skewlab.base.BadInputException;
import skewlab.base.TypedNumbers;
import skewlab.keys.CsvLayout;
import skewlab.keys.DataFiles;
import skewlab.keys.DataSource;
import skewlab.keys.TidyCsv;
import skewlab.shuffle.SqlText;

/** Reads CSV and JSON as people save them, and fails rather than take a bad row for nulls. */
final class TextFiles {
  private static final int HEAD_CHARS = 1 << 16;

  /** Larger files are written by programs, and copying one would double the time of its scan. */
  private static final long MOST_TIDIED_BYTES = 64L << 20;

  private static final String UNDECODED = "\uFFFD";

  private TextFiles() {}

  static Map<String, String> csvOptions(DataSource source) {
    String head = head(source);
    return CsvLayout.complete(
        source.options(),
        head.length() < HEAD_CHARS ? head : head.substring(0, head.lastIndexOf('\n') + 1));
  }

  static Dataset<Row> csv(SparkSession session, DataSource source) {
    Map<String, String> options = csvOptions(source);
    long titleRows = TypedNumbers.count(options.getOrDefault(CsvLayout.SKIP_ROWS, "0"), 0, 1000);
    boolean trim = Boolean.parseBoolean(options.get(CsvLayout.TRIM));
    // With pruning, Spark stops at the last column that it needs and never sees a ragged row.
    session.conf().set("spark.sql.csv.parser.columnPruning.enabled", false);
    String separator = requireNonNull(options.get(CsvLayout.SEPARATOR)).replace("\\t", "\t");
    File file = new File(source.location());
    // Spark's own quoting options would no longer fit a copy.
    boolean tidied =
        file.isFile()
            && separator.length() == 1
            && !options.containsKey("quote")
            && !options.containsKey("escape")
            && (titleRows > 0 || file.length() < MOST_TIDIED_BYTES);
    if (titleRows > 0 && !tidied) {
      throw new BadInputException(
          file
              + " has title rows above its header, which can be skipped only in a single file with"
              + " ordinary quoting.");
    }
    Dataset<Row> table =
        session
            .read()
            .option("multiLine", true)
            .option("escape", "\"")
            .option("enforceSchema", false)
            .option("mode", "FAILFAST")
            .option("ignoreLeadingWhiteSpace", trim)
            .option("ignoreTrailingWhiteSpace", trim)
            .options(options)
            .options(
                tidied
                    ? Map.of(CsvLayout.SEPARATOR, ",", CsvLayout.ENCODING, "UTF-8")
                    : Map.<String, String>of())
            .csv(
                Tables.literalPath(
                    tidied
                        ? tidyCopy(
                            source,
                            separator.charAt(0),
                            titleRows,
                            Boolean.parseBoolean(options.get(CsvLayout.HEADER)))
                        : source.location()));
    if (table.columns().length == 0) {
      throw new BadInputException(source.location() + " has no rows.");
    }
    Column[] cells =
        Arrays.stream(table.columns())
            .map(name -> functions.col(SqlText.identifier(name)).cast("string"))
            .toArray(Column[]::new);
    // A spreadsheet's empty row is a line of separators, not a row with a null key.
    Column kept = cells.length == 1 ? functions.lit(true) : functions.coalesce(cells).isNotNull();
    return table.where(
        functions
            .when(
                functions.concat_ws("", cells).contains(UNDECODED),
                functions.raise_error(functions.lit(otherEncoding(source))).isNull())
            .otherwise(kept));
  }

  /** An object on each line, or else one array or object over many. */
  static Dataset<Row> json(SparkSession session, DataSource source) {
    String first =
        head(source).replace("\uFEFF", "").strip().lines().findFirst().orElse("").strip();
    boolean byLine =
        first.startsWith("{") && (first.endsWith("}") || first.length() > HEAD_CHARS / 2);
    return session
        .read()
        .option("multiLine", !byLine)
        .option("mode", "FAILFAST")
        .json(Tables.literalPath(source.location()));
  }

  private static String head(DataSource source) {
    char[] head = new char[HEAD_CHARS];
    try (Reader text = open(DataFiles.firstDataFile(Path.of(source.location())), source)) {
      String read = new String(head, 0, IOUtils.read(text, head));
      if (read.contains(UNDECODED) || read.contains("\0")) {
        throw new BadInputException(otherEncoding(source));
      }
      return read;
    } catch (IOException unreadable) {
      throw new BadInputException(
          source.location() + " cannot be read: " + unreadable.getMessage(), unreadable);
    }
  }

  /** The copy is in the scratch folder, where it replaces any earlier one of this source. */
  private static String tidyCopy(
      DataSource source, char separator, long titleRows, boolean header) {
    Path file = Path.of(source.location());
    try (BufferedReader text = open(file, source)) {
      Path copy =
          FileUtils.getTempDirectory()
              .toPath()
              .resolve(UUID.nameUUIDFromBytes(source.toString().getBytes(UTF_8)) + ".csv");
      TidyCsv.copy(text, separator, titleRows, header, Files.newBufferedWriter(copy));
      return copy.toString();
    } catch (IOException failed) {
      throw new BadInputException(file + " cannot be read: " + failed.getMessage(), failed);
    }
  }

  private static BufferedReader open(Path file, DataSource source) throws IOException {
    CompressionCodec codec =
        new CompressionCodecFactory(new Configuration(false))
            .getCodec(new org.apache.hadoop.fs.Path(file.toUri()));
    InputStream bytes = Files.newInputStream(file);
    return new BufferedReader(
        new InputStreamReader(
            codec == null ? bytes : codec.createInputStream(bytes), encoding(source)));
  }

  private static Charset encoding(DataSource source) {
    String name = source.options().getOrDefault(CsvLayout.ENCODING, "UTF-8");
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new BadInputException("There is no encoding called " + name + ".", unknown);
    }
  }

  private static String otherEncoding(DataSource source) {
    return source.location()
        + " is not "
        + encoding(source)
        + " text. Save it as UTF-8"
        + (source.kind() == DataSource.Kind.CSV
            ? ", or set its encoding, such as windows-1252 or UTF-16."
            : ".");
  }
}
