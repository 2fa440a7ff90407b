package skewlab.learn;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Need;
import skewlab.fixes.Preview;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.keys.KeyValue;
import skewlab.keys.Residues;
import skewlab.keys.Salt;
import skewlab.keys.SaltCounts;
import skewlab.keys.Spread;

/** A generated table counted by one key: what a scan by Spark would bring back. */
final class CountedKey {
  private static final int TOP_KEYS = 50;

  private final Table table;
  private final Cells keys;
  private final Map<String, Cells> columns = new HashMap<>();
  private final Map<KeyValue, Integer> topCodes = new LinkedHashMap<>();
  private final int nullCode;
  private KeyProfile profile;

  CountedKey(Table table, Field key, int mapTasks) {
    this.table = table;
    keys = table.cells(key.name());
    columns.put(key.name(), keys);
    // Sorted as one long each, rows before code, since there may be a million.
    keys.usedCodes()
        .mapToLong(code -> ((long) -keys.rowsWith(code) << Integer.SIZE) | code)
        .sorted()
        .limit(TOP_KEYS)
        .forEach(packed -> topCodes.put(keys.count((int) packed).value(), (int) packed));
    nullCode = keys.usedCodes().filter(code -> keys.value(code) == null).findAny().orElse(-1);
    profile =
        new KeyProfile(
            table.name(),
            List.of(key),
            KeyProfile.Origin.LESSON,
            new KeyProfile.Size(
                table.rows(), (long) table.rows() * Table.PADDED_ROW_BYTES, mapTasks),
            nullCode < 0 ? 0 : keys.rowsWith(nullCode),
            keys.usedCodes().count(),
            topCodes.values().stream().map(keys::count).toList(),
            List.of(),
            List.of(),
            List.of(),
            KeyProfile.USUAL_PARTITIONS);
  }

  synchronized KeyProfile profile() {
    return profile;
  }

  /** Counts first whatever the preview needs in order to be exact. */
  synchronized Preview preview(Job job, FixPlan plan) {
    Preview preview = Preview.of(profile, job, plan);
    preview.needs().forEach(this::meet);
    return preview.needs().isEmpty() ? preview : Preview.of(profile, job, plan);
  }

  /** The sum, over a listed key's salts, of the different values that each salt's rows have. */
  synchronized long distinctValuesBySalt(KeyValue key, Field counted, Salt salt) {
    Cells values = cells(counted);
    IntUnaryOperator saltOf = saltOf(salt);
    return rowsOf(key)
        .filter(row -> values.value(values.code(row)) != null)
        .mapToLong(row -> pair(saltOf.applyAsInt(row), values.code(row)))
        .distinct()
        .count();
  }

  /** The files of a write with no shuffle before it: one for each key in each map task. */
  long filesWithoutShuffle(int mapTasks) {
    // Spark's range gives task i the rows from i * rows / tasks, rounded down.
    return IntStream.range(0, keys.rows())
        .mapToLong(row -> pair((int) (((row + 1L) * mapTasks - 1) / keys.rows()), keys.code(row)))
        .distinct()
        .count();
  }

  private void meet(Need need) {
    if (need instanceof Need.ForSpread wanted) {
      Salt salt = wanted.salt();
      IntUnaryOperator hash = salt == null ? keys::hash : saltedHash(salt);
      IntPredicate isNull = row -> keys.code(row) == nullCode;
      Spread spread =
          new Spread(
              salt,
              residues(allRows().filter(isNull.negate()).map(hash), wanted.modulus()),
              residues(allRows().filter(isNull).map(hash), wanted.modulus()));
      profile = profile.plus(List.of(), List.of(spread), List.of());
    } else if (need instanceof Need.ForSalts wanted) {
      Salt salt = wanted.salt();
      profile =
          profile.plus(
              List.of(),
              List.of(),
              wanted.keys().stream()
                  .map(
                      key ->
                          new SaltCounts(
                              key.value(),
                              salt,
                              residues(rowsOf(key.value()).map(saltOf(salt)), salt.count())))
                  .toList());
    }
  }

  private IntUnaryOperator saltedHash(Salt salt) {
    IntUnaryOperator saltOf = saltOf(salt);
    return row -> salt.hashAfter(keys.hash(row), saltOf.applyAsInt(row));
  }

  private IntUnaryOperator saltOf(Salt salt) {
    if (salt.count() == 1) {
      return row -> 0;
    }
    Cells source = cells(salt.column());
    return row -> source.salt(row, salt);
  }

  private Cells cells(Field column) {
    return columns.computeIfAbsent(column.name(), table::cells);
  }

  private IntStream allRows() {
    return IntStream.range(0, keys.rows());
  }

  private IntStream rowsOf(KeyValue key) {
    int code = requireNonNull(topCodes.get(key));
    return allRows().filter(row -> keys.code(row) == code);
  }

  private static long pair(int first, int second) {
    return ((long) first << Integer.SIZE) | second;
  }

  private static Residues residues(IntStream hashes, int modulus) {
    long[] rows = new long[modulus];
    hashes.forEach(hash -> rows[Math.floorMod(hash, modulus)]++);
    int[] used = IntStream.range(0, modulus).filter(residue -> rows[residue] > 0).toArray();
    return new Residues(
        modulus, used, Arrays.stream(used).mapToLong(residue -> rows[residue]).toArray());
  }
}
