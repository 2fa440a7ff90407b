package skewlab.keys;

/** One more shuffle column, a long from 0 to {@code count - 1}, the same for a row on every run. */
public record Salt(Field column, int count) {
  /** The salt of the rows that are not hot: always 0. It still moves them, as it is hashed too. */
  public static final Salt ZERO = new Salt(new Field("0", "INT", true), 1);

  public static final int MAX_COUNT = 10_000;

  /** Hot keys are counted by this modulus, for its many divisors. */
  public static final int USUAL_MODULUS = 19_200;

  /** The prefix qualifies the column, as in {@code l.}. */
  public String sql(String prefix) {
    return "pmod(xxhash64(" + prefix + column.sql() + "), " + count + ")";
  }
}
