package skewlab.keys;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.Placeholders;

/**
 * Rewrites a spreadsheet's CSV as Spark expects it: with no title, blank rows, unnamed last columns
 * or row of totals. Cells stay as they are.
 */
public final class TidyCsv {
  private static final Pattern TOTAL = Pattern.compile("(?i)\\s*((grand )?totals?|sum):?\\s*");
  private static final Pattern NUMBER = Pattern.compile("\\s*-?[\\d.,]*\\d\\s*");

  private final CsvWriter out;
  private final int width;

  /** Columns that have held something other than a number, after the first row. */
  private final BitSet worded = new BitSet();

  /** Columns in which a number was seen, after the first row. */
  private final BitSet numbered = new BitSet();

  private TidyCsv(CsvWriter out, int width) {
    this.out = out;
    this.width = width;
  }

  /** The copy has commas between its cells. */
  public static void copy(
      BufferedReader text, char separator, long titleRows, boolean header, Writer copy)
      throws IOException {
    for (long row = 0; row < titleRows; row++) {
      text.readLine();
    }
    text.mark(1);
    if (text.read() != '\uFEFF') {
      text.reset();
    }
    try (CsvReader<CsvRecord> in =
            CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .ofCsvRecord(text);
        CsvWriter out = CsvWriter.builder().quoteStrategy(QuoteStrategies.EMPTY).build(copy)) {
      Iterator<CsvRecord> rows =
          in.stream().filter(row -> !row.getFields().stream().allMatch(String::isBlank)).iterator();
      if (rows.hasNext()) {
        List<String> names = rows.next().getFields();
        int width = names.size();
        while (header && names.get(width - 1).isBlank()) {
          width--;
        }
        out.writeRecord(
            names.subList(0, width).stream().map(name -> header ? name.strip() : name).toList());
        new TidyCsv(out, width).copyRows(rows, titleRows);
      }
    } catch (CsvParseException malformed) {
      throw new BadInputException(
          "The CSV cannot be read, perhaps for a quote that is never closed: "
              + malformed.getMessage(),
          malformed);
    }
  }

  private void copyRows(Iterator<CsvRecord> rows, long titleRows) {
    @Nullable CsvRecord first = null;
    while (rows.hasNext()) {
      CsvRecord row = rows.next();
      List<String> cells = row.getFields();
      if (cells.size() < width
          || !cells.subList(width, cells.size()).stream().allMatch(String::isBlank)) {
        throw new BadInputException(
            "Line "
                + (titleRows + row.getStartingLineNumber())
                + " has more or fewer cells than the header's "
                + width
                + ". Check the separator and the title rows, or remove it: "
                + String.join(",", cells));
      }
      if (!rows.hasNext()
          && TOTAL.matcher(cells.get(0)).matches()
          && cells.stream()
              .skip(1)
              .allMatch(cell -> cell.isBlank() || NUMBER.matcher(cell).matches())
          && cells.stream().skip(1).anyMatch(cell -> !cell.isBlank())) {
        break;
      }
      for (int i = 0; first != null && i < width; i++) {
        (NUMBER.matcher(cells.get(i)).matches() ? numbered : worded).set(i);
      }
      first = first == null ? row : first;
      out.writeRecord(cells.subList(0, width));
    }
    if (first != null && looksLikeUnits(first.getFields())) {
      throw new BadInputException(
          "Line "
              + (titleRows + first.getStartingLineNumber())
              + " has words where all other rows have numbers, as a row of units does. Remove it,"
              + " or it would count as a key: "
              + String.join(",", first.getFields()));
    }
  }

  private boolean looksLikeUnits(List<String> cells) {
    numbered.andNot(worded);
    return numbered.cardinality() >= 2
        && numbered.stream().mapToObj(cells::get).noneMatch(cell -> NUMBER.matcher(cell).matches())
        && numbered.stream().mapToObj(cells::get).anyMatch(cell -> !Placeholders.includes(cell));
  }
}
