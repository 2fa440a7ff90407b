package skewlab.keys;

import skewlab.shuffle.Murmur3;

/**
 * One more shuffle column, from 0 to {@code count - 1}, the same for a row on every run.
 *
 * @param asInt an int from hash(), as tutorials write it, and not a long from xxhash64()
 */
public record Salt(Field column, int count, boolean asInt) {
  /** The salt of the rows that are not hot: always 0. It still moves them, as it is hashed too. */
  public static final Salt ZERO = new Salt(new Field("0", "INT", true), 1);

  public static final int MAX_COUNT = 10_000;

  /** Hot keys are counted by this modulus, for its many divisors. */
  public static final int USUAL_MODULUS = 19_200;

  public Salt(Field column, int count) {
    this(column, count, false);
  }

  public Salt withCount(int newCount) {
    return new Salt(column, newCount, asInt);
  }

  /** The zero of this salt's type, since an int and a long hash differently. */
  public Salt zero() {
    return new Salt(ZERO.column, 1, asInt);
  }

  /** The shuffle's hash of a key with this salt value after it. */
  public int hashAfter(int keyHash, int value) {
    return asInt ? Murmur3.hashInt(value, keyHash) : Murmur3.hashLong(value, keyHash);
  }

  /** The prefix qualifies the column, as in {@code l.}. */
  public String sql(String prefix) {
    return "pmod(" + (asInt ? "hash(" : "xxhash64(") + prefix + column.sql() + "), " + count + ")";
  }

  public String literal(int value) {
    return value + (asInt ? "" : "L");
  }
}
