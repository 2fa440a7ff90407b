package skewlab.keys;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

  private TextGrid() {}

  static List<Line> of(String text) {
    List<Line> lines =
        BORDER.matcher(text).find()
            ? shown(text)
            : Stream.of('\t', ';', ',')
                .map(separator -> separated(text, separator))
                .max(Comparator.comparingLong(TextGrid::fullLines))
                .orElseThrow();
    return lines.stream().filter(line -> line.cells().stream().anyMatch(Objects::nonNull)).toList();
  }

  /** How many lines have the commonest number of cells, where that is two or more. */
  private static long fullLines(List<Line> lines) {
    return lines.stream()
        .map(line -> line.cells().size())
        .filter(cells -> cells > 1)
        .collect(Collectors.groupingBy(cells -> cells, Collectors.counting()))
        .values()
        .stream()
        .max(Long::compare)
        .orElse(0L);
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

  private static List<Line> separated(String text, char separator) {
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
