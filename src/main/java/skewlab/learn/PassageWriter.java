package skewlab.learn;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;

/**
 * Turns a lesson's Markdown into passages, computing each {@code ${figure setting=value}} in it.
 */
final class PassageWriter {
  private static final Parser INLINE_MARKDOWN =
      Parser.builder().enabledBlockTypes(Set.of()).build();
  private static final Pattern FIGURE = Pattern.compile("\\$\\{([^}]*)(}?)");

  /** A line is not to break between a number and its unit. */
  private static final Pattern BEFORE_UNIT =
      Pattern.compile("(?<=\\d) (?=([KMGT]iB|[kMB]|ms|s|min|h)\\b)");

  private static final String SET_UP = "set-up";

  private final Bench bench;
  private final Settings settings;

  PassageWriter(Bench bench, Settings settings) {
    this.bench = bench;
    this.settings = settings;
  }

  Passage passage(String markdown) {
    Spans spans = new Spans();
    INLINE_MARKDOWN.parse(markdown).accept(spans);
    return new Passage(List.copyOf(spans.written), spans.certainties);
  }

  String code(String template) {
    return fill(template, EnumSet.noneOf(Certainty.class));
  }

  private String fill(String template, Set<Certainty> certainties) {
    return FIGURE
        .matcher(template)
        .replaceAll(
            found -> {
              if (found.group(2).isEmpty()) {
                throw new BadInputException("A figure that starts with ${ has no closing }.");
              }
              return Matcher.quoteReplacement(
                  compute(List.of(found.group(1).strip().split("\\s+", -1)), certainties));
            });
  }

  private String compute(List<String> words, Set<Certainty> certainties) {
    Settings changed = settings;
    for (String change : words.subList(1, words.size())) {
      String[] nameAndValue = change.split("=", 2);
      if (nameAndValue.length < 2) {
        throw new BadInputException(
            "After a figure's name come settings such as salts=8, not \"" + change + "\".");
      }
      changed = changed.plus(Settings.of(Setting.named(nameAndValue[0]), nameAndValue[1]));
    }
    String name = words.get(0);
    Optional<Setting<?>> setting = Setting.find(name);
    if (setting.isPresent()) {
      return setting.get().format(changed);
    }
    if (name.equals(SET_UP)) {
      return new LessonCode(bench.onTable(changed)).setUp();
    }
    Reading reading = bench.read(name, changed);
    certainties.add(reading.certainty());
    return reading.text();
  }

  private final class Spans extends AbstractVisitor {
    final List<Passage.Span> written = new ArrayList<>();
    final Set<Certainty> certainties = EnumSet.noneOf(Certainty.class);
    private Passage.Style style = Passage.Style.PLAIN;

    @Override
    public void visit(Paragraph paragraph) {
      if (!written.isEmpty()) {
        add("\n\n", style);
      }
      visitChildren(paragraph);
    }

    @Override
    public void visit(Text text) {
      add(text.getLiteral(), style);
    }

    @Override
    public void visit(HtmlInline looksLikeTag) {
      add(looksLikeTag.getLiteral(), style);
    }

    @Override
    public void visit(Code code) {
      add(code.getLiteral(), Passage.Style.CODE);
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
      add(" ", style);
    }

    @Override
    public void visit(HardLineBreak lineBreak) {
      add("\n", style);
    }

    @Override
    public void visit(Emphasis emphasis) {
      visitStrongly(emphasis);
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
      visitStrongly(emphasis);
    }

    private void visitStrongly(Node parent) {
      Passage.Style outer = style;
      style = Passage.Style.STRONG;
      visitChildren(parent);
      style = outer;
    }

    private void add(String template, Passage.Style as) {
      written.add(
          new Passage.Span(
              BEFORE_UNIT.matcher(fill(template, certainties)).replaceAll("\u00a0"), as));
    }
  }
}
