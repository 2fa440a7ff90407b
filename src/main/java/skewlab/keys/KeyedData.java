package skewlab.keys;

import java.util.List;

/** A source and the key that it would be shuffled by. */
public record KeyedData(DataSource source, List<Field> keys) {}
