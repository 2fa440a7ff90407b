package skewlab.keys;

import java.util.List;
import org.jspecify.annotations.Nullable;
import skewlab.base.Progress;

/**
 * Counts data where it lives, and brings back only aggregates. Each call blocks, is cancelled by an
 * interrupt, and fails with a {@link skewlab.base.BadInputException} that names the cause.
 */
public interface DataScanner {
  /** Opens the source afresh. Later calls see the same files, and the same seeds for rand(). */
  TableInfo describe(DataSource source, Progress progress);

  /** What each text means in this source: a column if one has that name, or else an expression. */
  List<Field> resolve(DataSource source, List<String> texts, Progress progress);

  /** Every column that could be a key, the most skewed first. */
  List<ColumnSkew> rankColumns(DataSource source, Progress progress);

  /** The top keys, with spreads that are exact for this partition count and the usual ones. */
  KeyProfile profile(KeyedData data, int partitions, Progress progress);

  /** A count for each value, in order. A value that is not in the data has no rows. */
  List<KeyCount> find(KeyedData data, List<KeyValue> values, Progress progress);

  Spread countSpread(KeyedData data, @Nullable Salt salt, int modulus, Progress progress);

  List<SaltCounts> countSalts(KeyedData data, List<KeyValue> values, Salt salt, Progress progress);
}
