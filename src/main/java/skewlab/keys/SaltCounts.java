package skewlab.keys;

/** One key's rows per salt, which also gives them for each divisor of the salt's count. */
public record SaltCounts(KeyValue key, Salt salt, Residues rows) {
  boolean answers(KeyValue wantedKey, Salt wanted) {
    return key.equals(wantedKey)
        && salt.column().text().equals(wanted.column().text())
        && salt.asInt() == wanted.asInt()
        && rows.exactFor(wanted.count());
  }
}
