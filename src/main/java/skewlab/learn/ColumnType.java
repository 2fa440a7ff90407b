package skewlab.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.regex.Pattern;
import skewlab.shuffle.SqlText;

/** The types that a lesson's column can have. */
enum ColumnType {
  STRING,
  INT,
  BIGINT,
  DATE;

  private static final LocalDate DAY_ZERO = LocalDate.of(2024, 12, 31);

  /** The nth ordinary value, from 1. */
  String value(String prefix, long n) {
    return switch (this) {
      case STRING -> prefix + n;
      case INT, BIGINT -> String.valueOf(n);
      case DATE -> DAY_ZERO.plusDays(n).toString();
    };
  }

  /** The same in Spark SQL, from an expression for n. */
  String valueSql(String prefix, String n) {
    return switch (this) {
      case STRING -> "concat(" + SqlText.string(prefix) + ", " + n + ")";
      case INT, BIGINT -> "CAST(" + n + " AS " + name() + ")";
      case DATE -> "date_add(DATE '" + DAY_ZERO + "', CAST(" + n + " AS INT))";
    };
  }

  /** The n of which this is the ordinary value, or less than 1 if there is none. */
  long numberOf(String prefix, String value) {
    return switch (this) {
      case STRING ->
          value.matches(Pattern.quote(prefix) + "[1-9]\\d{0,8}")
              ? Long.parseLong(value.substring(prefix.length()))
              : 0;
      case INT, BIGINT -> Long.parseLong(value);
      case DATE -> LocalDate.parse(value).toEpochDay() - DAY_ZERO.toEpochDay();
    };
  }

  /** What Spark hashes, with Murmur3 and with xxhash64 alike. */
  byte[] bytes(String value) {
    return switch (this) {
      case STRING -> value.getBytes(UTF_8);
      case INT -> bytes(Integer.parseInt(value));
      case BIGINT -> littleEndian(Long.BYTES).putLong(Long.parseLong(value)).array();
      case DATE -> bytes((int) LocalDate.parse(value).toEpochDay());
    };
  }

  static byte[] bytes(int value) {
    return littleEndian(Integer.BYTES).putInt(value).array();
  }

  private static ByteBuffer littleEndian(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
