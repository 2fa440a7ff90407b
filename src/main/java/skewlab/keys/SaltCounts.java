package skewlab.keys;

/** One key's rows by the hash of a column, which gives its rows per salt. */
public record SaltCounts(KeyValue key, Field column, Residues rows) {}
