package skewlab.diagnosis;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skewlab.base.BadInputException;
import skewlab.base.Secrets;
import skewlab.run.TaskField;
import skewlab.run.TaskReport;

/** The figures in the Spark UI's tables, as a browser copies them. */
final class PastedCells {
  private static final String NUMBER = "\\d++(?:[.,]\\d++)*+";
  private static final String SIZE = NUMBER + " ?(?:[KMGTP]i?)?B";

  /** A time, or a size with or without its rows: 5 s, 1.1 MiB / 23400. */
  static final String FIGURE =
      "(?:" + NUMBER + " ?(?:ms|s|min|m|h)\\b|" + SIZE + "(?: ?/ ?" + NUMBER + ")?)";

  private static final Pattern PARTS =
      Pattern.compile("(" + NUMBER + ") ?(\\w+)(?: ?/ ?(" + NUMBER + "))?");
  private static final Map<String, Integer> MILLIS =
      Map.of("ms", 1, "s", 1000, "m", 60_000, "min", 60_000, "h", 3_600_000);

  /** By a column's or row's title, the fields that its figure fills. */
  static final Map<String, List<TaskField>> FIELDS =
      Map.of(
          "duration", List.of(TaskField.RUN_TIME),
          "gc time", List.of(TaskField.GC_TIME),
          "shuffle read blocked time", List.of(TaskField.FETCH_WAIT_TIME),
          "shuffle read fetch wait time", List.of(TaskField.FETCH_WAIT_TIME),
          "input size / records", List.of(TaskField.INPUT_BYTES, TaskField.INPUT_ROWS),
          "output size / records", List.of(TaskField.OUTPUT_BYTES, TaskField.OUTPUT_ROWS),
          "shuffle read size / records",
              List.of(TaskField.SHUFFLE_READ_BYTES, TaskField.SHUFFLE_READ_ROWS),
          "shuffle write size / records",
              List.of(TaskField.SHUFFLE_WRITE_BYTES, TaskField.SHUFFLE_WRITE_ROWS),
          "spill (memory)", List.of(TaskField.MEMORY_SPILL_BYTES),
          "spill (disk)", List.of(TaskField.DISK_SPILL_BYTES));

  private PastedCells() {}

  /** A title as {@link #FIELDS} has it: without a sort arrow, and in the words of Spark 3. */
  static String title(String shown) {
    return shown
        .replaceAll("[^\\p{ASCII}]", "")
        .strip()
        .toLowerCase(Locale.ROOT)
        .replace("shuffle spill", "spill");
  }

  /** A blank cell is zero, and one under a title that is not needed is passed over. */
  static void fill(TaskReport task, String title, String cell) {
    List<TaskField> fields = FIELDS.getOrDefault(title, List.of());
    if (fields.isEmpty() || cell.isBlank()) {
      return;
    }
    Matcher parts = PARTS.matcher(cell.strip());
    boolean isTime = fields.get(0).name().endsWith("_TIME");
    if (!cell.strip().matches(FIGURE)
        || !parts.matches()
        || MILLIS.containsKey(parts.group(2)) != isTime) {
      throw new BadInputException(
          "'"
              + Secrets.mask(cell.strip())
              + "' stands under "
              + Words.capitalized(title)
              + ", but is not a "
              + (isTime ? "time" : "size")
              + ". Copy the table again straight from the browser, with its header.");
    }
    String unit = parts.group(2);
    // Spark 2 writes KB for 1,024 bytes.
    double scale =
        isTime ? MILLIS.getOrDefault(unit, 1) : Math.pow(1024, "BKMGTP".indexOf(unit.charAt(0)));
    task.set(fields.get(0), Math.round(number(parts.group(1)) * scale));
    if (fields.size() > 1 && parts.group(3) != null) {
      task.set(fields.get(1), Math.round(number(parts.group(3))));
    }
  }

  /** The UI prints one decimal at most, so a mark before three digits groups thousands. */
  static double number(String text) {
    try {
      return Double.parseDouble(text.replaceAll("[.,](?=\\d{3}(?!\\d))", "").replace(',', '.'));
    } catch (NumberFormatException unreadable) {
      throw new BadInputException(
          "'" + text + "' is not a number as the Spark UI writes one.", unreadable);
    }
  }
}
