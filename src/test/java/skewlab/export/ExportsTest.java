package skewlab.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import skewlab.base.Certainty;
import skewlab.chart.BarChart;
import skewlab.chart.Callout;
import skewlab.chart.Panel;
import skewlab.chart.Quantity;
import skewlab.fixes.Figure;

class ExportsTest {
  private static final String NASTY =
      "<script>alert(1)</script> & \"q\" **b** _i_ [x](y) `c` ![i](z) a_b # \\ ]]> @all http://x/y";
  private static final Sheet SHEET =
      new Sheet(
          NASTY,
          "1. " + NASTY + "\n# and\u0007",
          Certainty.MEASURED,
          List.of(new Figure("id", NASTY, "", "1", "", false, false)),
          List.of(
              new Panel(
                  NASTY,
                  NASTY,
                  new BarChart(new long[] {1, 9}, new long[2], Quantity.COUNT, "bar")
                      .withCallouts(List.of(new Callout(1, "<b>街"))),
                  item -> "")),
          List.of("- " + NASTY, "x".repeat(5000)),
          List.of(new Sheet.Section("Code", List.of(NASTY), "sql", "SELECT '\n```\n</pre>'")),
          Optional.of(
              new Sheet.Table(
                  List.of("key"),
                  6,
                  row ->
                      List.of(
                          List.of("=1+1", "-1", "-1+cmd|x", " @SUM(A1)", "a,\"b\"\nc", "+49")
                              .get(row)))));

  @ParameterizedTest
  @EnumSource(names = {"SVG", "HTML"})
  void textStaysTextInMarkup(Exports.Format format) throws Exception {
    Document page =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(Exports.write(List.of(SHEET), format)));

    assertThat(Stream.of("script", "b", "a", "img", "link"))
        .allMatch(tag -> page.getElementsByTagName(tag).getLength() == 0);
    assertThat(page.getElementsByTagName("title").item(0).getTextContent()).isEqualTo(NASTY);
    assertThat(page.getDocumentElement().getTextContent()).contains("<b>街");
  }

  @Test
  void textStaysTextInMarkdown() {
    String html =
        HtmlRenderer.builder()
            .build()
            .render(Parser.builder().build().parse(text(Exports.Format.MARKDOWN)));

    assertThat(Pattern.compile("<(\\w+)").matcher(html).results().map(tag -> tag.group(1)))
        .containsOnly("h2", "h3", "p", "ul", "li", "pre", "code");
    assertThat(html)
        .contains(
            "**b** _i_ [x](y) `c` ![i](z) a_b # \\ ]]&gt; <code>@all</code>"
                + " <code>http://x/y</code>",
            "SELECT '\n```\n&lt;/pre&gt;'",
            "<p>- &lt;",
            "<p>1. &lt;");
  }

  @Test
  void noCellIsAFormula() {
    assertThat(text(Exports.Format.CSV))
        .isEqualTo(
            String.join(
                "\r\n",
                "key",
                "'=1+1",
                "-1",
                "'-1+cmd|x",
                "' @SUM(A1)",
                "\"a,\"\"b\"\"\nc\"",
                "'+49",
                ""));
  }

  @Test
  void aPictureIsOpaqueAtTwiceATicketsWidthAndKeepsItsTextInside() throws IOException {
    BufferedImage png =
        ImageIO.read(new ByteArrayInputStream(Exports.write(List.of(SHEET), Exports.Format.PNG)));

    assertThat(png.getWidth()).isEqualTo(1400);
    assertThat(png.getColorModel().hasAlpha()).isFalse();
    assertThat(IntStream.range(0, png.getHeight()).map(y -> png.getRGB(png.getWidth() - 8, y)))
        .containsOnly(0xFFFFFFFF);
  }

  private static String text(Exports.Format format) {
    return new String(Exports.write(List.of(SHEET), format), UTF_8);
  }
}
