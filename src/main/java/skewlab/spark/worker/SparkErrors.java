package skewlab.spark.worker;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;

/** Spark's exceptions as a sentence or two that name the cause. */
final class SparkErrors {
  private static final int LONGEST_MESSAGE = 600;

  private SparkErrors() {}

  static String explain(Throwable failure) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
    for (Throwable each : chain) {
      if (each instanceof BadInputException) {
        return String.valueOf(each.getMessage());
      }
    }
    // The outermost named error says what Spark was doing, and the innermost what went wrong.
    Throwable innermost = chain.get(chain.size() - 1);
    Throwable named =
        chain.stream().filter(each -> conditionOf(each) != null).findFirst().orElse(innermost);
    Optional<SparkThrowable> badCsvRow =
        chain.stream()
            .filter(each -> "MALFORMED_CSV_RECORD".equals(conditionOf(each)))
            .map(SparkThrowable.class::cast)
            .findFirst();
    if (badCsvRow.isPresent()) {
      return shortened(
          "A CSV row has more or fewer cells than the header. Check the separator and the title"
              + " rows, or remove the row: "
              + badCsvRow.get().getMessageParameters().get("badRecord"));
    }
    String text = plain(named);
    return named instanceof AnalysisException || text.contains(plain(innermost))
        ? text
        : text + " " + plain(innermost);
  }

  private static @Nullable String conditionOf(Throwable failure) {
    return failure instanceof SparkThrowable spark ? spark.getCondition() : null;
  }

  private static String plain(Throwable failure) {
    String message =
        failure instanceof AnalysisException analysis
            ? analysis.getSimpleMessage()
            : requireNonNullElse(failure.getMessage(), failure.toString());
    return shortened(
        message
            .replaceFirst("^\\s*\\[[A-Z_.0-9]+] ", "")
            .replaceFirst("(?s)\\n== (SQL|DataFrame).*", "")
            .replaceFirst("\\s*SQLSTATE: \\w+;?", "")
            .replaceFirst(" \\(?line (\\d+),? pos \\d+\\)?", " (line $1)")
            .replaceAll("\\s+", " ")
            .strip());
  }

  private static String shortened(String message) {
    return message.length() > LONGEST_MESSAGE
        ? message.substring(0, LONGEST_MESSAGE) + "…"
        : message;
  }
}
