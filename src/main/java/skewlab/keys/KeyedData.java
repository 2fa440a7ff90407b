package skewlab.keys;

import java.util.List;

/**
 * A source and the key that it would be shuffled by. Each key is hashed as the type that it names.
 */
public record KeyedData(DataSource source, List<Field> keys) {}
