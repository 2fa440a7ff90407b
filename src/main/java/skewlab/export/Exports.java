package skewlab.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import skewlab.base.BadInputException;

/** Sheets in each of the formats in which they leave Skewlab. */
public final class Exports {
  public enum Format {
    PNG("PNG", ".png"),
    SVG("SVG", ".svg"),
    MARKDOWN("Markdown", ".md"),
    HTML("HTML", ".html"),
    CSV("CSV", ".csv");

    private final String label;
    private final String extension;

    Format(String label, String extension) {
      this.label = label;
      this.extension = extension;
    }

    /** The one of these that a file's name asks for. */
    public static Format of(Path file, Format... allowed) {
      return Stream.of(allowed)
          .filter(format -> file.toString().toLowerCase(Locale.ROOT).endsWith(format.extension))
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInputException(
                      "The file's name must end in "
                          + Stream.of(allowed).map(Format::extension).collect(joining(" or "))
                          + ", and "
                          + file
                          + " does not."));
    }

    public String label() {
      return label;
    }

    public String extension() {
      return extension;
    }

    public boolean isPicture() {
      return this == PNG || this == SVG;
    }
  }

  /** What a spreadsheet would run as a formula. A negative number is only a number. */
  private static final Pattern FORMULA = Pattern.compile("(?s)\\s*(?!-\\d+(\\.\\d+)?$)[=+@-].*");

  private Exports() {}

  /** A picture or a table is of the first sheet, and a report of all. */
  public static byte[] write(List<Sheet> sheets, Format format) {
    Sheet first = sheets.get(0);
    return switch (format) {
      case PNG -> PngPainter.paint(SheetLayout.of(first));
      case SVG -> {
        Markup svg = new Markup();
        SvgPainter.paint(SheetLayout.of(first), svg);
        yield svg.toString().getBytes(UTF_8);
      }
      case MARKDOWN -> MarkdownReport.of(sheets).getBytes(UTF_8);
      case HTML -> HtmlReport.of(sheets).getBytes(UTF_8);
      case CSV ->
          csv(
              first
                  .table()
                  .orElseThrow(() -> new BadInputException("There is no table here to export.")));
    };
  }

  private static byte[] csv(Sheet.Table table) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (CsvWriter csv = CsvWriter.builder().build(bytes)) {
      csv.writeRecord(table.header());
      for (int row = 0; row < table.rowCount(); row++) {
        csv.writeRecord(
            table.row().apply(row).stream()
                .map(cell -> FORMULA.matcher(cell).matches() ? "'" + cell : cell)
                .toList());
      }
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    return bytes.toByteArray();
  }
}
