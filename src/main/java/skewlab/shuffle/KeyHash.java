package skewlab.shuffle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;

/** Hashes a value that is given as text, as Spark hashes a key of its type. */
public final class KeyHash {
  public enum Family {
    STRING,
    INT,
    LONG,
    DECIMAL,
    FLOAT,
    DOUBLE,
    DATE,
    BOOLEAN,
    UNSUPPORTED
  }

  private static final Pattern DECIMAL = Pattern.compile("(?i)decimal\\((\\d{1,2}),(\\d{1,2})\\)");
  private static final int MOST_DIGITS_IN_LONG = 18;

  private static final Map<String, String> SYNONYMS =
      Map.of("INTEGER", "INT", "LONG", "BIGINT", "SHORT", "SMALLINT", "BYTE", "TINYINT");

  private KeyHash() {}

  /** The type's name as Spark SQL writes it, from any of the names that people use. */
  public static String typeNamed(String name) {
    String type =
        name.replace(" ", "").toUpperCase(Locale.ROOT).replaceFirst("^VARCHAR.*", "STRING");
    type = SYNONYMS.getOrDefault(type, type);
    if (family(type) == Family.UNSUPPORTED) {
      throw new BadInputException(
          "Without Spark, a key's type must be string, int, bigint, date, boolean, float, double or"
              + " decimal(p,s), not "
              + name
              + ".");
    }
    return type;
  }

  public static Family family(@Nullable String type) {
    String name = requireNonNullElse(type, "").toLowerCase(Locale.ROOT);
    return switch (name.replaceFirst("^varchar.*", "string")) {
      case "string" -> Family.STRING;
      case "tinyint", "smallint", "int" -> Family.INT;
      case "bigint" -> Family.LONG;
      case "float" -> Family.FLOAT;
      case "double" -> Family.DOUBLE;
      case "date" -> Family.DATE;
      case "boolean" -> Family.BOOLEAN;
      default -> DECIMAL.matcher(name).matches() ? Family.DECIMAL : Family.UNSUPPORTED;
    };
  }

  /**
   * A null leaves the hash as it is, except under {@code <=>}, where Spark hashes the type's
   * default in its place and then whether it was null.
   */
  public static int hash(
      @Nullable String value, @Nullable String type, boolean nullSafe, int seed) {
    if (!nullSafe) {
      return value == null ? seed : hash(value, type, seed);
    }
    String fallback =
        switch (family(type)) {
          case STRING -> "";
          case DATE -> "1970-01-01";
          case BOOLEAN -> "false";
          default -> "0";
        };
    return Murmur3.hashInt(
        value == null ? 1 : 0, hash(requireNonNullElse(value, fallback), type, seed));
  }

  private static int hash(String value, @Nullable String type, int seed) {
    String text = value.strip();
    try {
      return switch (family(type)) {
        case STRING -> Murmur3.hashString(value, seed);
        case INT -> Murmur3.hashInt(Integer.parseInt(text), seed);
        case LONG -> Murmur3.hashLong(Long.parseLong(text), seed);
        // Adding zero turns -0.0 into 0.0, as Spark does.
        case FLOAT -> Murmur3.hashInt(Float.floatToIntBits(Float.parseFloat(text) + 0f), seed);
        case DOUBLE ->
            Murmur3.hashLong(Double.doubleToLongBits(Double.parseDouble(text) + 0d), seed);
        case DATE -> Murmur3.hashInt(Math.toIntExact(LocalDate.parse(text).toEpochDay()), seed);
        case BOOLEAN -> Murmur3.hashInt(truth(text), seed);
        case DECIMAL -> hashDecimal(text, requireNonNull(type), seed);
        case UNSUPPORTED ->
            throw new BadInputException(
                type == null
                    ? "The log does not give this key's type, which the hash depends on."
                    : "Values of type " + type + " cannot be placed from here.");
      };
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException notOfType) {
      throw new BadInputException(
          SqlText.string(value) + " is not a value of type " + type + ".", notOfType);
    }
  }

  private static int truth(String text) {
    if (!text.matches("(?i)true|false")) {
      throw new IllegalArgumentException(text);
    }
    return Boolean.parseBoolean(text) ? 1 : 0;
  }

  private static int hashDecimal(String text, String type, int seed) {
    Matcher size = DECIMAL.matcher(type);
    if (!size.matches() || !text.matches("[-+]?\\d{0,38}\\.?\\d{0,38}")) {
      throw new IllegalArgumentException(text);
    }
    BigInteger unscaled =
        new BigDecimal(text).movePointRight(Integer.parseInt(size.group(2))).toBigIntegerExact();
    return Integer.parseInt(size.group(1)) <= MOST_DIGITS_IN_LONG
        ? Murmur3.hashLong(unscaled.longValueExact(), seed)
        : Murmur3.hashBytes(unscaled.toByteArray(), seed);
  }
}
