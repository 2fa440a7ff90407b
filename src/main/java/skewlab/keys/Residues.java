package skewlab.keys;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Rows counted by a hash modulo some number. That gives the exact rows for each remainder of any
 * divisor of the number, in bounded memory however many keys there are.
 */
public final class Residues {
  /** As a modulus: the whole 32-bit hash is kept, which is exact for every count. */
  public static final int WHOLE_HASH = 0;

  @JsonProperty private final int modulus;
  @JsonProperty private final int[] residues;
  @JsonProperty private final long[] rows;
  private final Map<Integer, long[]> folded = new ConcurrentHashMap<>();

  @JsonCreator
  public Residues(
      @JsonProperty("modulus") int modulus,
      @JsonProperty("residues") int[] residues,
      @JsonProperty("rows") long[] rows) {
    this.modulus = modulus;
    this.residues = residues;
    this.rows = rows;
  }

  /** From the rows of each remainder in turn. */
  public static Residues ofEach(long[] rows) {
    int[] used = IntStream.range(0, rows.length).filter(i -> rows[i] != 0).toArray();
    return new Residues(rows.length, used, IntStream.of(used).mapToLong(i -> rows[i]).toArray());
  }

  public int modulus() {
    return modulus;
  }

  public boolean exactFor(int count) {
    return modulus % count == 0;
  }

  public int distinctResidues() {
    return residues.length;
  }

  public long totalRows() {
    return Arrays.stream(fold(1)).sum();
  }

  /**
   * Rows by {@code pmod(hash, count)}. Kept, as a slider returns to it: do not change the array.
   */
  public long[] fold(int count) {
    return folded.computeIfAbsent(
        count,
        unused -> {
          long[] sums = new long[count];
          for (int i = 0; i < residues.length; i++) {
            sums[Math.floorMod(residues[i], count)] += rows[i];
          }
          return sums;
        });
  }

  /** The counts up to {@code largest} for which rows counted by this modulus are exact. */
  public static List<Integer> divisors(int modulus, int largest) {
    return IntStream.rangeClosed(1, largest).filter(count -> modulus % count == 0).boxed().toList();
  }

  /** The usual modulus if it is exact for this count, or else the count itself. */
  public static int modulusFor(int count, int usual) {
    return usual % count == 0 ? usual : count;
  }
}
