package skewlab.keys;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import skewlab.base.BadInputException;

/** Finds a CSV file's separator and the title rows above its header, from its first lines. */
public final class CsvLayout {
  public static final String SEPARATOR = "sep";

  /** This and {@link #TRIM} are Skewlab's own. The others are those of Spark's CSV reader. */
  public static final String SKIP_ROWS = "skipRows";

  public static final String ENCODING = "encoding";
  public static final String HEADER = "header";
  public static final String INFER_TYPES = "inferSchema";
  public static final String NULL_TEXT = "nullValue";
  public static final String TRIM = "trim";

  /**
   * Every column is text, as in Spark by default: guessing types would make one key of 007 and 7.
   */
  public static final Map<String, String> DEFAULTS =
      Map.of(ENCODING, "UTF-8", HEADER, "true", INFER_TYPES, "false", NULL_TEXT, "", TRIM, "false");

  private CsvLayout() {}

  /** The given options, and a value for each of the others above. */
  public static Map<String, String> complete(Map<String, String> given, String firstLines) {
    Map<String, String> options = new TreeMap<>(DEFAULTS);
    options.putAll(given);
    String text = firstLines.replaceFirst("^\uFEFF", "");
    String separator =
        options.computeIfAbsent(SEPARATOR, unused -> String.valueOf(TextGrid.separatorOf(text)));
    if (separator.isEmpty()) {
      throw new BadInputException("The separator cannot be empty. Type \\t for a tab.");
    }
    options.computeIfAbsent(
        SKIP_ROWS,
        unused ->
            String.valueOf(
                titleRows(
                    TextGrid.separated(
                        text, separator.equals("\\t") ? '\t' : separator.charAt(0)))));
    options.put(SEPARATOR, separator.replace("\t", "\\t"));
    return options;
  }

  /** A title is much shorter than the table, or is padded to its width with empty cells. */
  private static long titleRows(List<TextGrid.Line> lines) {
    int width = TextGrid.usualWidth(lines);
    return lines.stream()
        .filter(
            line -> {
              long filled = line.cells().stream().filter(Objects::nonNull).count();
              boolean endsEmpty = line.cells().get(line.cells().size() - 1) == null;
              return line.cells().size() >= Math.max(2, width - 1)
                  && filled > 0
                  && !(endsEmpty && filled <= width / 2);
            })
        .findFirst()
        .filter(header -> width > 1)
        .map(header -> header.number() - 1)
        .orElse(0L);
  }
}
