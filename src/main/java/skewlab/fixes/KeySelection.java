package skewlab.fixes;

import java.util.List;
import java.util.stream.Stream;
import skewlab.keys.KeyTests;
import skewlab.keys.KeyValue;

/**
 * Some of a table's rows, chosen by key.
 *
 * @param nulls all rows with a null in any key column
 */
public record KeySelection(boolean nulls, List<KeyValue> values) {
  public static final KeySelection NONE = new KeySelection(false, List.of());
  public static final KeySelection NULLS = new KeySelection(true, List.of());

  public boolean contains(KeyValue key) {
    return (nulls && key.hasNull()) || values.contains(key);
  }

  public KeySelection plus(KeySelection more) {
    return new KeySelection(
        nulls || more.nulls, Stream.concat(values.stream(), more.values.stream()).toList());
  }

  /** True for these rows, in Spark SQL; false or null for the others. */
  public String test(KeyTests tests) {
    if (!nulls) {
      return tests.isOneOf(values);
    }
    return values.isEmpty() ? tests.anyNull() : tests.anyNull() + " OR " + tests.isOneOf(values);
  }

  /** True for all other rows, nulls too unless they are chosen. */
  public String negatedTest(KeyTests tests) {
    return equals(NULLS) ? tests.noNull() : "NOT coalesce(" + test(tests) + ", false)";
  }
}
