package skewlab.keys;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import skewlab.base.BadInputException;
import skewlab.base.Units;
import skewlab.keys.TextGrid.Line;
import skewlab.shuffle.KeyHash;
import skewlab.shuffle.Murmur3;

/**
 * A table of top keys and their rows, as people paste and save it.
 *
 * @param keys largest first
 * @param totalRows the whole table's rows, where a column of shares or the user gives them
 */
public record CountsTable(List<String> keyNames, List<Entry> keys, OptionalLong totalRows) {
  public record Entry(KeyValue value, long rows) {}

  /** A byte order mark, and a terminal's colours. */
  private static final Pattern NOT_TEXT = Pattern.compile("^\uFEFF|\\e\\[[\\d;]*m");

  /** What show() cuts a longer value to, with three dots. */
  private static final int SHOWN_LENGTH = 20;

  private static final Pattern COUNT_NAME =
      Pattern.compile("(?i)(.*[_ ])?(count(\\(.*\\))?|cnt|rows|records|n|num|total|freq(uency)?)");
  private static final Pattern PERCENT_NAME =
      Pattern.compile("(?i)(.*[_ (])?(pct|perc(ent(age)?)?|%)([_ )].*)?");
  private static final Pattern FRACTION_NAME =
      Pattern.compile("(?i)(.*[_ ])?(share|ratio|fraction)");
  private static final Pattern COUNT =
      Pattern.compile("(\\d{1,3}([,.'’\\h])\\d{3}(?:\\2\\d{3}){0,4}|\\d{1,18})(?:[.,]0{1,2})?");

  public static CountsTable parse(String text) {
    List<Line> lines = TextGrid.of(NOT_TEXT.matcher(text).replaceAll(""));
    Line header =
        lines.stream()
            .filter(
                line ->
                    line.cells().stream().filter(Objects::nonNull).count() > 1
                        && column(line, COUNT_NAME) >= 0)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "No column of row counts was found. The table needs a header row with the"
                            + " key's name and a column called count."));
    int countColumn = column(header, COUNT_NAME);
    int shareColumn = Math.max(column(header, PERCENT_NAME), column(header, FRACTION_NAME));
    // A column with no name is a spreadsheet's margin or a data frame's index.
    int[] named =
        IntStream.range(0, header.cells().size())
            .filter(i -> i != countColumn && i != shareColumn && !cell(header, i).isEmpty())
            .toArray();
    // A group-by puts its keys first, so what follows the counts is another aggregate or a remark.
    int[] keyColumns =
        IntStream.of(named).filter(i -> i < countColumn || named[0] > countColumn).toArray();
    if (keyColumns.length == 0) {
      throw new BadInputException("The table has counts but no column of keys.");
    }

    Map<KeyValue, Long> counts = new LinkedHashMap<>();
    double shares = 0;
    List<Line> body = lines.subList(lines.indexOf(header) + 1, lines.size());
    for (Line line : body.subList(0, endOfData(body, countColumn))) {
      if (line.cells().stream().skip(header.cells().size()).anyMatch(Objects::nonNull)
          || line.cells().size() <= Math.max(countColumn, keyColumns[keyColumns.length - 1])) {
        throw new BadInputException(
            "Line "
                + line.number()
                + " has "
                + Units.counted(line.cells().size(), "cell")
                + ", but the header has "
                + header.cells().size()
                + ".");
      }
      KeyValue key = new KeyValue(Arrays.stream(keyColumns).mapToObj(line.cells()::get).toList());
      if (counts.put(key, count(line, countColumn)) != null) {
        throw new BadInputException(
            "Line "
                + line.number()
                + " lists "
                + key.label()
                + " a second time. If show() cut the values short, call it with truncate=False.");
      }
      shares += shareColumn < 0 ? 0 : share(line, shareColumn);
    }
    long listed = counts.values().stream().mapToLong(rows -> rows).sum();
    if (listed == 0) {
      throw new BadInputException("The table has a header but no rows.");
    }
    boolean fractions =
        shareColumn == column(header, FRACTION_NAME)
            && shares <= 1.01
            && !cell(body.get(0), shareColumn).contains("%");
    return new CountsTable(
        Arrays.stream(keyColumns).mapToObj(i -> cell(header, i)).toList(),
        counts.entrySet().stream()
            .map(each -> new Entry(each.getKey(), each.getValue()))
            .sorted(Comparator.comparingLong(entry -> -entry.rows()))
            .toList(),
        shares > 0
            ? OptionalLong.of(Math.max(listed, Math.round(listed / shares * (fractions ? 1 : 100))))
            : OptionalLong.empty());
  }

  public List<String> cautions() {
    List<String> cautions = new ArrayList<>();
    if (keys.stream()
        .flatMap(entry -> entry.value().parts().stream())
        .anyMatch(part -> part != null && part.length() == SHOWN_LENGTH && part.endsWith("..."))) {
      cautions.add(
          "show() cut a key short at 20 characters, ending it in ..., so its partition and the code"
              + " for it are wrong. Call show() with truncate=False.");
    }
    if (keyNames.size() > 1) {
      cautions.add(
          "The key is taken to be "
              + String.join(" and ", keyNames)
              + " together, all of one type.");
    }
    return cautions;
  }

  public long listedRows() {
    return keys.stream().mapToLong(Entry::rows).sum();
  }

  public CountsTable withTotal(long rows) {
    if (rows < listedRows()) {
      throw new BadInputException(
          "The listed keys have "
              + Units.whole(listedRows())
              + " rows, more than the total of "
              + Units.whole(rows)
              + ".");
    }
    return new CountsTable(keyNames, keys, OptionalLong.of(rows));
  }

  /** With no total, the listed keys are taken to be all that there are. */
  public KeyProfile toProfile(String keyType) {
    long total = totalRows.orElse(listedRows());
    String type = KeyHash.typeNamed(keyType);
    List<KeyCount> counted = new ArrayList<>();
    for (Entry entry : keys) {
      int hash = Murmur3.SEED;
      for (String part : entry.value().parts()) {
        hash = KeyHash.hash(part, type, false, hash);
      }
      counted.add(new KeyCount(entry.value(), entry.rows(), hash));
    }
    return KeyProfile.estimated(
        "data",
        keyNames.stream().map(name -> Field.column(name, type)).toList(),
        KeyProfile.Origin.COUNTS,
        KeyProfile.Size.ofBytes(total, total * KeyProfile.Size.ASSUMED_ROW_BYTES),
        counted);
  }

  /** Leaves out notes under the table, and a last row that only adds up the others. */
  private static int endOfData(List<Line> body, int countColumn) {
    int end = body.size();
    while (end > 0
        && body.get(end - 1).cells().stream().filter(Objects::nonNull).count() == 1
        && !COUNT.matcher(cell(body.get(end - 1), countColumn)).matches()) {
      end--;
    }
    boolean saysTotal =
        end > 1
            && body.get(end - 1).cells().stream()
                .anyMatch(cell -> cell != null && cell.matches("(?i)(grand )?total:?|sum"));
    return saysTotal
            && count(body.get(end - 1), countColumn)
                == body.subList(0, end - 1).stream()
                    .mapToLong(line -> count(line, countColumn))
                    .sum()
        ? end - 1
        : end;
  }

  /** The last column with such a name, as a key may be called order_num too; or -1. */
  private static int column(Line header, Pattern name) {
    IntPredicate isShare = i -> PERCENT_NAME.matcher(cell(header, i)).matches();
    return IntStream.range(0, header.cells().size())
        .filter(
            i ->
                name.matcher(cell(header, i)).matches()
                    && (name.equals(PERCENT_NAME) || !isShare.test(i)))
        .boxed()
        .max(
            Comparator.<Integer, Boolean>comparing(
                    i -> cell(header, i).matches("(?i).*(count|cnt|rows).*"))
                .thenComparing(i -> i))
        .orElse(-1);
  }

  private static String cell(Line line, int column) {
    return column >= 0 && column < line.cells().size()
        ? requireNonNullElse(line.cells().get(column), "")
        : "";
  }

  private static long count(Line line, int column) {
    Matcher count = COUNT.matcher(cell(line, column).strip());
    if (!count.matches()) {
      throw new BadInputException(
          "Line "
              + line.number()
              + " has \""
              + cell(line, column)
              + "\" where a whole number of rows should be.");
    }
    return Long.parseLong(count.group(1).replaceAll("\\D", ""));
  }

  private static double share(Line line, int column) {
    try {
      return new BigDecimal(cell(line, column).replaceAll("[%\\h]", "").replace(',', '.'))
          .doubleValue();
    } catch (NumberFormatException notANumber) {
      throw new BadInputException(
          "Line "
              + line.number()
              + " has \""
              + cell(line, column)
              + "\" where a percentage should be.",
          notANumber);
    }
  }
}
