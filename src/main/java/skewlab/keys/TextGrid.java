package skewlab.keys;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts a pasted or saved table into cells: the output of show(), CSV or TSV. */
final class TextGrid {
  private static final Pattern BORDER = Pattern.compile("(?m)^\\s*\\+-[-+]*\\+\\s*$");
  private static final Set<String> NULLS = Set.of("", "NULL", "null");
  // No key's text: a lone surrogate does not come out of decoding UTF-8.
  private static final String NULL_MARK = "\uD800";

  /** A row, with null for each cell that is empty or says NULL, outside quotes. */
  record Line(long number, List<@Nullable String> cells) {}

  /** Titles and notes around a small table may outnumber its rows. */
  private static final int MOST_NOTES = 10;

  private TextGrid() {}

  static List<Line> of(String text) {
    List<Line> lines =
        BORDER.matcher(text).find() ? shown(text) : separated(text, separatorOf(text));
    return lines.stream().filter(line -> line.cells().stream().anyMatch(Objects::nonNull)).toList();
  }

  /**
   * The one that gives the most lines the same number of cells, two or more; then the most cells.
   */
  static char separatorOf(String text) {
    return Stream.of(',', ';', '\t', '|')
        .max(
            Comparator.comparingLong(
                separator -> {
                  List<Line> lines = separated(text, separator);
                  int width = usualWidth(lines);
                  return width < 2
                      ? 0
                      : (lines.stream().filter(line -> line.cells().size() == width).count() << 16)
                          + width;
                }))
        .orElseThrow();
  }

  /** The commonest number of cells in a line, or 1 where too few lines have more. */
  static int usualWidth(List<Line> lines) {
    return lines.stream()
        .map(line -> line.cells().size())
        .filter(cells -> cells > 1)
        .collect(Collectors.groupingBy(cells -> cells, Collectors.counting()))
        .entrySet()
        .stream()
        .filter(width -> width.getValue() >= Math.min(lines.size() - MOST_NOTES, lines.size() / 2))
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .orElse(1);
  }

  private static List<Line> shown(String text) {
    List<String> all = text.lines().map(String::strip).toList();
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      String line = all.get(i);
      if (line.length() > 1 && line.startsWith("|") && line.endsWith("|")) {
        List<@Nullable String> cells = new ArrayList<>();
        for (String cell : line.substring(1, line.length() - 1).split("\\|", -1)) {
          // show() prints a null as a word, so a blank cell is the empty string.
          cells.add(!cell.isBlank() && NULLS.contains(cell.strip()) ? null : cell.strip());
        }
        lines.add(new Line(i + 1, cells));
      }
    }
    return lines;
  }

  static List<Line> separated(String text, char separator) {
    FieldModifier markNulls =
        new FieldModifier() {
          @Override
          public String modify(long line, int index, boolean quoted, String cell) {
            return quoted ? cell : NULLS.contains(cell.strip()) ? NULL_MARK : cell.strip();
          }
        };
    try {
      return CsvReader.builder()
          .fieldSeparator(separator)
          .allowExtraFields(true)
          .allowMissingFields(true)
          .trimWhitespacesAroundQuotes(true)
          .build(CsvRecordHandler.of(handler -> handler.fieldModifier(markNulls)), text)
          .stream()
          .map(
              row ->
                  new Line(
                      row.getStartingLineNumber(),
                      row.getFields().stream().map(TextGrid::unmarked).toList()))
          .toList();
    } catch (CsvParseException otherSeparator) {
      return List.of();
    }
  }

  private static @Nullable String unmarked(String cell) {
    return cell.equals(NULL_MARK) ? null : cell;
  }
}
