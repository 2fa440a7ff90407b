package skewlab.shuffle;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import skewlab.base.BadInputException;

/** The shuffle's hash of a value that is given as text, for the types that keys mostly have. */
public final class KeyHash {
  private KeyHash() {}

  /** The type's name as Spark SQL writes it, from any of the names that people use. */
  public static String typeNamed(String name) {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "string", "varchar" -> "STRING";
      case "int", "integer", "smallint", "short", "tinyint", "byte" -> "INT";
      case "bigint", "long" -> "BIGINT";
      case "date" -> "DATE";
      default ->
          throw new BadInputException(
              "Without Spark, a key's type must be string, int, bigint or date, not " + name + ".");
    };
  }

  /** The type is one that {@link #typeNamed} returns. */
  public static int of(String text, String type, int seed) {
    try {
      return switch (type) {
        case "INT" -> Murmur3.hashInt(Integer.parseInt(text.strip()), seed);
        case "BIGINT" -> Murmur3.hashLong(Long.parseLong(text.strip()), seed);
        case "DATE" -> Murmur3.hashInt((int) LocalDate.parse(text.strip()).toEpochDay(), seed);
        default -> Murmur3.hashString(text, seed);
      };
    } catch (NumberFormatException | DateTimeParseException wrongType) {
      throw new BadInputException(
          SqlText.string(text) + " is not a value of the type " + type + ".", wrongType);
    }
  }
}
