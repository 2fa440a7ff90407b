package skewlab.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import skewlab.base.PlainText;

/** A report to paste into a ticket. */
final class MarkdownReport {
  /**
   * An underscore inside a word is no emphasis, and escaping it would spoil every column's name.
   */
  private static final Pattern MARKS =
      Pattern.compile(
          "[\\\\`*\\[\\]<>|~&{}$]|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])|^[#+=-]|(?<=^\\d{1,9})[.)](?="
              + " )|#(?=\\d|\\s*$)");

  /** Trackers turn these into mentions and links whatever is escaped, but not inside code. */
  private static final Pattern LINKED =
      Pattern.compile("[^\\s`(]*(?:@|://|www\\.)[^\\s`)]*[^\\s`).,]");

  private MarkdownReport() {}

  static String of(List<Sheet> sheets) {
    List<String> blocks = new ArrayList<>();
    for (Sheet sheet : sheets) {
      blocks.add("## " + text(sheet.headline()));
      blocks.add(text(sheet.source()));
      blocks.add(
          list(
              sheet.figures().stream()
                  .map(
                      figure ->
                          figure.title()
                              + ": "
                              + Sheet.textOf(figure)
                              + (figure.note().isEmpty() ? "" : " (" + figure.note() + ")"))
                  .toList()));
      sheet.takeaways().forEach(sentence -> blocks.add(text(sentence)));
      for (Sheet.Section section : sheet.sections()) {
        if (!section.isEmpty()) {
          blocks.addAll(
              List.of("### " + text(section.title()), list(section.sentences()), fenced(section)));
        }
      }
    }
    return blocks.stream().filter(block -> !block.isEmpty()).collect(joining("\n\n", "", "\n"));
  }

  private static String list(List<String> items) {
    return items.stream().map(item -> "- " + text(item)).collect(joining("\n"));
  }

  private static String fenced(Sheet.Section section) {
    int longestRun =
        Pattern.compile("`+")
            .matcher(section.code())
            .results()
            .mapToInt(run -> run.group().length())
            .max()
            .orElse(0);
    String fence = "`".repeat(Math.max(3, longestRun + 1));
    return section.code().isEmpty()
        ? ""
        : fence + section.language() + "\n" + section.code().strip() + "\n" + fence;
  }

  private static String text(String given) {
    String line = PlainText.of(given).strip();
    StringBuilder markdown = new StringBuilder();
    int end = 0;
    for (Matcher linked = LINKED.matcher(line); linked.find(); end = linked.end()) {
      // The spaces keep an escaped backtick beside it from running into the span's own.
      markdown
          .append(escaped(line.substring(end, linked.start())))
          .append(line.startsWith("`", linked.start() - 1) ? " `" : "`")
          .append(linked.group())
          .append('`');
    }
    return markdown.append(escaped(line.substring(end))).toString();
  }

  private static String escaped(String text) {
    return MARKS.matcher(text).replaceAll("\\\\$0");
  }
}
