package skewlab.base;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads counts and sizes as people type them, and says what is wrong with the rest. */
public final class TypedNumbers {
  // 2.000 is left unread: it is two to some people and two thousand to others.
  private static final Pattern NUMBER_AND_UNIT =
      Pattern.compile("(\\d{1,3}(?:[, _]\\d{3})+|\\d+)(\\.(?!\\d{3}$)\\d+)?\\s*([a-z]*)");

  private TypedNumbers() {}

  /** Such as 2000, 2,000, 2k or 1.5 B. */
  public static long count(String text, long least, long most) {
    double value = scaled(text, 1000, List.of("", "k", "m", "b", "t"), "");
    if (!(value >= least && value <= most && value == Math.rint(value))) {
      throw new BadInputException(
          "Type a whole number from "
              + Units.whole(least)
              + " to "
              + (most < 1_000_000 ? Units.whole(most) : Units.compact((double) most))
              + ".");
    }
    return (long) value;
  }

  /** Such as 64 MB or 1.5 GiB. Units are binary, as in Spark, and one is needed. */
  public static long bytes(String text) {
    double value = scaled(text, 1024, List.of("b", "k", "m", "g", "t", "p"), "(?<=[kmgtp])i?b$");
    if (!(value >= 1 && value <= Math.pow(1024, 5) * 16)) {
      throw new BadInputException("Type a size with its unit, such as 64 MB or 1.5 GB.");
    }
    return Math.round(value);
  }

  /** Such as 5 or 2.5. */
  public static double factor(String text) {
    double value = scaled(text, 1, List.of("", "x"), "");
    if (!(value >= 1 && value <= 1000)) {
      throw new BadInputException("Type a number from 1 to 1,000, such as 5 or 2.5.");
    }
    return value;
  }

  /** NaN if the text is no number with one of the units. */
  private static double scaled(String text, int step, List<String> units, String unitSuffix) {
    Matcher typed = NUMBER_AND_UNIT.matcher(text.strip().toLowerCase(Locale.ROOT));
    int power = typed.matches() ? units.indexOf(typed.group(3).replaceFirst(unitSuffix, "")) : -1;
    if (power < 0) {
      return Double.NaN;
    }
    BigDecimal number =
        new BigDecimal(
            typed.group(1).replaceAll("\\D", "") + requireNonNullElse(typed.group(2), ""));
    return number.multiply(BigDecimal.valueOf(step).pow(power)).doubleValue();
  }
}
