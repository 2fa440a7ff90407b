package skewlab.learn;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jpountz.xxhash.XXHash64;
import net.jpountz.xxhash.XXHashFactory;
import org.jspecify.annotations.Nullable;
import skewlab.keys.KeyCount;
import skewlab.keys.KeyValue;
import skewlab.keys.Salt;
import skewlab.shuffle.Murmur3;

/**
 * One column of a generated table: a code for each row, and the value that each code stands for.
 */
final class Cells {
  private static final XXHash64 XXHASH = XXHashFactory.safeInstance().hash64();

  private final ColumnType type;
  private final int[] codes;
  private final IntFunction<@Nullable String> values;
  private final int[] rowsByCode;
  private final int[] hashByCode;

  Cells(ColumnType type, int[] codes, int codeCount, IntFunction<@Nullable String> values) {
    this.type = type;
    this.codes = codes;
    this.values = values;
    rowsByCode = new int[codeCount];
    hashByCode = new int[codeCount];
    for (int code : codes) {
      if (rowsByCode[code]++ == 0) {
        String value = values.apply(code);
        hashByCode[code] =
            value == null ? Murmur3.SEED : Murmur3.hashBytes(type.bytes(value), Murmur3.SEED);
      }
    }
  }

  /** One step of Spark's xxhash64, in which each argument's hash seeds the next. */
  static long xxhash64(byte[] bytes, long seed) {
    return XXHASH.hash(bytes, 0, bytes.length, seed);
  }

  int rows() {
    return codes.length;
  }

  int code(int row) {
    return codes[row];
  }

  /** The codes that some row has. */
  IntStream usedCodes() {
    return IntStream.range(0, rowsByCode.length).filter(code -> rowsByCode[code] > 0);
  }

  int rowsWith(int code) {
    return rowsByCode[code];
  }

  @Nullable String value(int code) {
    return values.apply(code);
  }

  KeyCount count(int code) {
    return new KeyCount(KeyValue.of(value(code)), rowsByCode[code], hashByCode[code]);
  }

  /** The shuffle's hash of this row's value. */
  int hash(int row) {
    return hashByCode[codes[row]];
  }

  /** This row's salt, where the salt is taken from this column. */
  int salt(int row, Salt salt) {
    if (salt.asInt()) {
      return Math.floorMod(hash(row), salt.count());
    }
    String value = value(codes[row]);
    return Math.floorMod(
        value == null ? Murmur3.SEED : xxhash64(type.bytes(value), Murmur3.SEED), salt.count());
  }
}
