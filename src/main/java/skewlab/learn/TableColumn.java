package skewlab.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.keys.Field;
import skewlab.shuffle.Murmur3;
import skewlab.shuffle.SqlText;

/**
 * A column whose value follows from the row's id, in the same way here and in Spark SQL. Hot values
 * take turns by id, so their shares are exact. The other rows draw an ordinary value by a hash.
 *
 * @param keys how many ordinary values there are
 * @param power the nth ordinary value is about n to this power times rarer than the first
 */
record TableColumn(
    String name, ColumnType type, List<Hot> hot, int keys, double power, String prefix) {
  /** Shares are in thousandths. */
  static final int WHOLE = 1000;

  private static final int DRAWS = 1_000_000;

  record Hot(@Nullable String value, int share) {}

  TableColumn {
    int taken = hot.stream().mapToInt(Hot::share).sum();
    if (taken > WHOLE) {
      throw new BadInputException("The shares of " + name + " add up to more than 100%.");
    }
    if (taken < WHOLE && keys == 0) {
      throw new BadInputException(
          "The shares of "
              + name
              + " add up to less than 100%, so it needs keys for the other rows.");
    }
  }

  Field field() {
    return Field.column(name, type.name());
  }

  /** With the settings that change a key's column. */
  TableColumn adjusted(Settings settings) {
    List<Hot> changed = new ArrayList<>(hot);
    settings
        .find(Setting.NULLS)
        .ifPresent(
            share -> {
              changed.removeIf(each -> each.value() == null);
              changed.add(0, new Hot(null, share));
            });
    settings
        .find(Setting.HOT_SHARE)
        .ifPresent(
            share -> {
              Hot first =
                  hot.stream()
                      .filter(each -> each.value() != null)
                      .findFirst()
                      .orElseThrow(
                          () ->
                              new BadInputException(
                                  "hot-share needs a hot value in " + name + "."));
              changed.set(changed.indexOf(first), new Hot(first.value(), share));
            });
    changed.removeIf(each -> each.share() == 0);
    return new TableColumn(
        name,
        type,
        List.copyOf(changed),
        settings.find(Setting.KEYS).orElse(keys),
        settings.find(Setting.POWER).orElse(power),
        prefix);
  }

  /** For the ids from 1 to {@code rows}. Ordinary values have the first codes. */
  Cells cells(int rows) {
    int[] turns = turns();
    long seed = Cells.xxhash64(name.getBytes(UTF_8), Murmur3.SEED);
    Draw draw = new Draw(keys, power);
    int[] codes = new int[rows];
    Arrays.setAll(
        codes,
        row ->
            row % cycle() < turns.length
                ? turns[row % cycle()]
                : draw.number(Cells.xxhash64(ColumnType.bytes(row + 1), seed)) - 1);
    return new Cells(
        type,
        codes,
        keys + hot.size(),
        code -> code < keys ? type.value(prefix, code + 1L) : hot.get(code - keys).value());
  }

  /** In Spark SQL, with a line for each case. */
  String sql(String id) {
    List<String> lines = new ArrayList<>();
    int cycle = cycle();
    int taken = 0;
    String otherwise =
        type.valueSql(
            prefix,
            new Draw(keys, power).sql("xxhash64(" + SqlText.string(name) + ", " + id + ")"));
    for (Hot each : hot) {
      int first = taken + 1;
      taken += each.share() * cycle / WHOLE;
      if (taken == cycle) {
        otherwise = literal(each.value());
      } else {
        lines.add(
            "WHEN "
                + id
                + " % "
                + cycle
                + " BETWEEN "
                + first
                + " AND "
                + taken
                + " THEN "
                + literal(each.value()));
      }
    }
    return lines.isEmpty()
        ? otherwise
        : "CASE " + String.join("\n       ", lines) + "\n       ELSE " + otherwise + " END";
  }

  /** A query for one row of each value but null, as a dimension table has. */
  String distinctValuesSql() {
    return "SELECT "
        + type.valueSql(prefix, "id + 1")
        + " AS "
        + field().sql()
        + " FROM range("
        + keys
        + ")"
        + extraValues().map(value -> "\nUNION ALL SELECT " + literal(value)).collect(joining());
  }

  long distinctValues() {
    return keys + extraValues().count();
  }

  private Stream<String> extraValues() {
    return hot.stream()
        .filter(each -> code(each) >= keys)
        .flatMap(each -> Stream.ofNullable(each.value()));
  }

  private String literal(@Nullable String value) {
    return value == null ? "CAST(NULL AS " + type + ")" : SqlText.literal(value, type.name());
  }

  /** A hot value that is also an ordinary one is one key, and so has one code. */
  private int code(Hot each) {
    long number = each.value() == null ? 0 : type.numberOf(prefix, each.value());
    return number >= 1 && number <= keys ? (int) number - 1 : keys + hot.indexOf(each);
  }

  /** The codes of the first rows in each cycle. */
  private int[] turns() {
    return hot.stream()
        .flatMapToInt(
            each -> IntStream.range(0, each.share() * cycle() / WHOLE).map(turn -> code(each)))
        .toArray();
  }

  /** The fewest rows, of 10, 100 and 1,000, in which every share is a whole number of rows. */
  private int cycle() {
    int cycle = 10;
    for (Hot each : hot) {
      while (each.share() * cycle % WHOLE != 0) {
        cycle *= 10;
      }
    }
    return cycle;
  }

  /** Turns a hash into a number from 1, by the inverse of the power law's distribution. */
  private static final class Draw {
    private final int keys;
    private final double power;
    private final double span;

    Draw(int keys, double power) {
      this.keys = keys;
      this.power = power;
      span = StrictMath.pow(keys + 1.0, 1 - power) - 1;
    }

    // StrictMath, because Spark's pow is.
    int number(long hash) {
      if (power == 0) {
        return Math.floorMod(hash, keys) + 1;
      }
      double drawn = Math.floorMod(hash, DRAWS) / (double) DRAWS;
      return (int)
          (power == 1
              ? StrictMath.pow(keys + 1.0, drawn)
              : StrictMath.pow(1 + drawn * span, 1 / (1 - power)));
    }

    String sql(String hash) {
      if (power == 0) {
        return "pmod(" + hash + ", " + keys + ") + 1";
      }
      String drawn = "pmod(" + hash + ", " + DRAWS + ") / " + DRAWS;
      return power == 1
          ? "floor(pow(" + (keys + 1) + ", " + drawn + "))"
          : "floor(pow(1 + " + drawn + " * " + span + "D, " + 1 / (1 - power) + "D))";
    }
  }
}
