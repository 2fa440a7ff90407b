package skewlab.keys;

import org.jspecify.annotations.Nullable;

/**
 * All of a table's rows by their shuffle hash.
 *
 * @param salt the column hashed after the key's, if any
 * @param complete the rows with no null in their key
 */
public record Spread(@Nullable Salt salt, Residues complete, Residues withNull) {
  /** Divides by 200, 500, 1,024 and 2,000, among many others. */
  public static final int USUAL_MODULUS = 384_000;

  public static final int MAX_PARTITIONS = 100_000;
}
