package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skewlab.base.BadInputException;

/** The start of a file's text: enough to tell a log from anything else, and to name it. */
record LogHead(String text) {
  private static final int STEP_BYTES = 1 << 16;
  private static final int MOST_BYTES = 1 << 20;
  private static final Pattern EVENT =
      Pattern.compile("\"Event\"\\s{0,9}:\\s{0,9}\"(SparkListener|org\\.apache\\.spark|DBC)");
  private static final Pattern APP_NAME =
      Pattern.compile("\"(?:App Name|spark\\.app\\.name)\": ?\"([^\"\\\\]{1,200})\"");

  /** What other files start with, and what to tell their owner. */
  private static final List<Map.Entry<String, String>> OTHER_KINDS =
      List.of(
          Map.entry(
              "\\s*\\z",
              "is empty, or cut off inside its first block, as a log is until Spark flushes it"),
          Map.entry("PAR1", "is a Parquet file. Data belongs on the Keys screen"),
          Map.entry("ORC|Obj\\x01", "is an ORC or Avro data file"),
          Map.entry("(?s).{257}ustar", "is a tar archive. Unpack it and open the folder"),
          Map.entry("PK\\x03\\x04", "is a zip inside another archive. Unpack the outer one"),
          Map.entry(
              "BZh|\\xfd7zXZ|7z\\xbc\\xaf|Rar!|\\x04\"M\\x18",
              "is packed in a way that Spark does not write (bzip2, xz, 7z, RAR or framed LZ4)."
                  + " Unpack it first"),
          Map.entry(
              "\\xff\\xfe|\\xfe\\xff|\\{\\x00|\\x00\\{",
              "is UTF-16 text, as PowerShell's > writes it. Spark's logs are UTF-8: copy the file"
                  + " itself, or save it as UTF-8"),
          Map.entry("%PDF|\\x89PNG|\\xff\\xd8\\xff|GIF8", "is a picture or a PDF"),
          Map.entry("version https://git-lfs", "is a Git LFS pointer. Fetch it with git lfs pull"),
          Map.entry(
              "(?i)\\W{0,20}<(!doctype|html|\\?xml)",
              "is a web page or XML, perhaps a login or error page saved in place of the download"),
          Map.entry(
              "(?s).{0,2000}\\d\\d:\\d\\d:\\d\\d[^\\n]{0,40}\\b(INFO|WARN|ERROR)\\b",
              "seems to be a driver's or executor's text log. The event log is another file, in"
                  + " the folder that spark.eventLog.dir names"),
          Map.entry("\\W{0,9}[\\[{]\\s*[\"{\\]}]", "is JSON, but holds no Spark events"),
          Map.entry("(?s).{0,2000}\\x00", "is a binary file of some other kind"),
          Map.entry(
              "[^\\n]{0,999}[,;\\t][^\\n]{0,999}\\n[^\\n]{0,999}[,;\\t]",
              "seems to be a table of data. Data belongs on the Keys screen"));

  static LogHead of(LogFile file) throws IOException {
    StringBuilder text = new StringBuilder();
    try (InputStream stored = file.open()) {
      try (InputStream in = Codec.unpack(stored)) {
        byte[] buffer = new byte[STEP_BYTES];
        int read;
        while (text.length() < MOST_BYTES && (read = in.read(buffer)) > 0) {
          text.append(new String(buffer, 0, read, ISO_8859_1));
          if (text.length() >= STEP_BYTES && EVENT.matcher(text).find()) {
            break;
          }
        }
      } catch (IOException damaged) {
        if (text.isEmpty()) {
          throw new IOException("it is cut off or damaged before its first event", damaged);
        }
      }
    }
    return new LogHead(text.toString());
  }

  boolean isLog() {
    return EVENT.matcher(text).find() && !text.startsWith("ustar", 257);
  }

  Optional<String> applicationName() {
    Matcher name = APP_NAME.matcher(text);
    return name.find()
        ? Optional.of(new String(name.group(1).getBytes(ISO_8859_1), UTF_8))
        : Optional.empty();
  }

  BadInputException refusal(String name) {
    String kind =
        OTHER_KINDS.stream()
            .filter(other -> Pattern.compile(other.getKey()).matcher(text).lookingAt())
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("is text with no Spark events in it");
    return new BadInputException(name + " is not a Spark event log: it " + kind + ".");
  }
}
