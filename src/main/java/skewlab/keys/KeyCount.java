package skewlab.keys;

/**
 * A key's value and its rows.
 *
 * @param hash the shuffle's hash of the key, which is all that is needed to place it
 */
public record KeyCount(KeyValue value, long rows, int hash) {}
