package skewlab.fixes;

import java.util.List;
import skewlab.keys.Field;
import skewlab.keys.KeyTests;
import skewlab.keys.KeyValue;
import skewlab.keys.Salt;

/** Which rows get a salt, and from what. The other rows get 0. */
public record Salting(Salt salt, boolean allKeys, List<KeyValue> keys) {
  public static final int DEFAULT_COUNT = 32;
  public static final String NO_COLUMN =
      "A salt needs a column that varies within a key, and this data has no other.";

  /** The first of {@link TableInfo#saltColumns}, or a stand-in if no column is known. */
  public static Field likelyColumn(List<Field> columns) {
    return columns.isEmpty() ? Field.column("row_id", "") : columns.get(0);
  }

  public boolean covers(KeyValue key) {
    return allKeys || keys.contains(key);
  }

  public Salting withCount(int count) {
    return new Salting(salt.withCount(count), allKeys, keys);
  }

  public Salting by(Field column) {
    return new Salting(new Salt(column, salt.count(), salt.asInt()), allKeys, keys);
  }

  public Salting asInt(boolean tutorialStyle) {
    return new Salting(new Salt(salt.column(), salt.count(), tutorialStyle), allKeys, keys);
  }

  public Salting of(List<KeyValue> newKeys) {
    return new Salting(salt, allKeys, newKeys);
  }

  public Salting ofAllKeys(boolean all) {
    return new Salting(salt, all, keys);
  }

  /** A row's salt, in Spark SQL. */
  public String sql(KeyTests tests) {
    String salted = salt.sql(tests.prefix());
    return allKeys
        ? salted
        : "CASE WHEN " + tests.isOneOf(keys) + " THEN " + salted + " ELSE 0 END";
  }
}
