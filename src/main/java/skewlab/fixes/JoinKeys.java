package skewlab.fixes;

import java.util.ArrayList;
import java.util.List;
import skewlab.base.BadInputException;
import skewlab.base.Progress;
import skewlab.keys.DataScanner;
import skewlab.keys.DataSource;
import skewlab.keys.Field;

/** Both sides' keys as the join compares them: in the wider type, which is what Spark hashes. */
public record JoinKeys(List<Field> own, List<Field> other) {
  /** The other side's key columns or expressions are named in order. */
  public static JoinKeys of(
      DataScanner scanner,
      List<Field> own,
      DataSource otherData,
      List<String> otherTexts,
      Progress progress) {
    OtherSide.requireOneEach(otherTexts, own);
    scanner.describe(otherData, progress);
    List<Field> left = new ArrayList<>(own);
    List<Field> right = new ArrayList<>(scanner.resolve(otherData, otherTexts, progress));
    for (int i = 0; i < own.size(); i++) {
      if (!left.get(i).type().isEmpty() && !left.get(i).type().equals(right.get(i).type())) {
        String type = widerType(scanner, left.get(i), right.get(i), otherData, progress);
        left.set(i, left.get(i).as(type));
        right.set(i, right.get(i).as(type));
      }
    }
    return new JoinKeys(left, right);
  }

  private static String widerType(
      DataScanner scanner, Field left, Field right, DataSource anyData, Progress progress) {
    try {
      return scanner
          .resolve(
              anyData,
              List.of("coalesce(CAST(NULL AS " + left.type() + "), " + right.sql() + ")"),
              progress)
          .get(0)
          .type();
    } catch (BadInputException incomparable) {
      throw new BadInputException(
          "%s is %s here and %s is %s on the other side, which Spark cannot compare."
              .formatted(left.name(), left.type(), right.name(), right.type()),
          incomparable);
    }
  }
}
