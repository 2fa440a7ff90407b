package skewlab.keys;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.base.Units;
import skewlab.shuffle.SqlText;

/**
 * A profile from text: what the notebook code printed, a saved profile, or a table of top keys.
 *
 * @param totalKnown false for a table of top keys with nothing that gives the whole table's rows
 */
public record Pasted(KeyProfile profile, boolean totalKnown, List<String> cautions) {
  /**
   * The total and the key's type are for a table of top keys. Spark is needed only for collations.
   */
  public static Pasted read(
      String text, OptionalLong totalRows, String keyType, DataScanner scanner, Progress progress) {
    if (ProfileReader.recognises(text)) {
      KeyProfile profile = ProfileReader.parse(text);
      return new Pasted(
          ProfileReader.wasSaved(text) ? profile : withShuffleHashes(profile, scanner, progress),
          true,
          List.of());
    }
    CountsTable table = CountsTable.parse(text);
    CountsTable whole = totalRows.isPresent() ? table.withTotal(totalRows.getAsLong()) : table;
    return new Pasted(whole.toProfile(keyType), whole.totalRows().isPresent(), table.cautions());
  }

  /** Fails unless the shares of the keys can be told. */
  public Pasted withTotal(String howToGiveIt) {
    if (!totalKnown) {
      throw new BadInputException(
          "These counts have no percentages to tell the table's total rows by. They add up to "
              + Units.whole(profile.totalRows())
              + ". "
              + howToGiveIt);
    }
    return this;
  }

  /** A notebook has only SQL's hash(), which for a collated string is not the shuffle's. */
  private static KeyProfile withShuffleHashes(
      KeyProfile profile, DataScanner scanner, Progress progress) {
    List<Field> columns = profile.columns();
    if (columns.stream().noneMatch(Field::isCollated)) {
      return profile;
    }
    List<KeyValue> values = profile.topKeys().stream().map(KeyCount::value).toList();
    List<Integer> hashes = shuffleHashes(values, columns, scanner, progress);
    return profile.withTopKeys(
        IntStream.range(0, values.size())
            .mapToObj(
                i -> new KeyCount(values.get(i), profile.topKeys().get(i).rows(), hashes.get(i)))
            .toList());
  }

  /** Has Spark hash values for which there is no data. */
  public static List<Integer> shuffleHashes(
      List<KeyValue> values, List<Field> columns, DataScanner scanner, Progress progress) {
    List<Field> named =
        IntStream.range(0, columns.size())
            .mapToObj(i -> Field.column("col" + (i + 1), columns.get(i).type()))
            .toList();
    String rows =
        values.stream()
            .map(
                value ->
                    IntStream.range(0, columns.size())
                        .mapToObj(
                            i ->
                                Optional.ofNullable(value.parts().get(i))
                                    .map(part -> SqlText.literal(part, columns.get(i).type()))
                                    .orElse("NULL"))
                        .collect(joining(", ", "(", ")")))
            .collect(joining(", "));
    return scanner
        .find(new KeyedData(DataSource.ofQuery("VALUES " + rows), named), values, progress)
        .stream()
        .map(KeyCount::hash)
        .toList();
  }
}
