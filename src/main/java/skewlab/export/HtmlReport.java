package skewlab.export;

import java.util.List;

/** One page that needs no other file, runs no script and loads nothing. */
final class HtmlReport {
  private static final String STYLE =
      """
      body { font: 15px/1.5 %s; color: #24292F; background: #FFFFFF; max-width: 700px; margin: 0 auto; padding: 1em 2em; }
      section + section { border-top: 2px solid #D0D7DE; margin-top: 2em; }
      h1 { font-size: 1.5em; line-height: 1.3; margin-bottom: 0.2em; } h2 { font-size: 1.1em; margin-bottom: 0.3em; }
      p, li { overflow-wrap: anywhere; } ul { margin-top: 0; } .muted, dt { color: #57606A; margin: 0; }
      dl { display: flex; flex-wrap: wrap; gap: 0.5em 2.5em; } dd { margin: 0; } .figure { font-size: 1.3em; font-weight: 600; } .hot { color: #B84A00; }
      svg { display: block; width: 106%%; height: auto; margin: 0 -3%%; } pre { background: #F6F8FA; padding: 1em; white-space: pre-wrap; font-size: 0.85em; }
      """
          .formatted(SvgPainter.FONTS);

  private final Markup html = new Markup();

  private HtmlReport() {}

  static String of(List<Sheet> sheets) {
    HtmlReport report = new HtmlReport();
    Markup html = report.html;
    html.element(
        "html",
        () -> {
          html.element(
              "head",
              () -> {
                html.empty("meta", "charset", "utf-8");
                html.empty("meta", "name", "viewport", "content", "width=device-width");
                html.empty(
                    "meta",
                    "http-equiv",
                    "Content-Security-Policy",
                    "content",
                    "default-src 'none'; style-src 'unsafe-inline'");
                html.text("title", sheets.get(0).headline());
                html.text("style", STYLE);
              });
          html.element(
              "body",
              () -> sheets.forEach(sheet -> html.element("section", () -> report.write(sheet))));
        },
        "lang",
        "en");
    return "<!DOCTYPE html>\n" + html;
  }

  private void write(Sheet sheet) {
    html.text("h1", sheet.headline());
    html.text("p", sheet.source(), "class", "muted");
    html.element(
        "dl",
        () ->
            sheet
                .figures()
                .forEach(
                    figure ->
                        html.element(
                            "div",
                            () -> {
                              html.text("dt", figure.title());
                              html.text(
                                  "dd",
                                  Sheet.textOf(figure),
                                  "class",
                                  figure.badAfter() ? "figure hot" : "figure");
                              html.text("dd", figure.note(), "class", "muted");
                            })));
    sheet.takeaways().forEach(sentence -> html.text("p", sentence));
    sheet.panels().forEach(panel -> SvgPainter.paint(SheetLayout.of(panel), html));
    for (Sheet.Section section : sheet.sections()) {
      if (!section.isEmpty()) {
        html.text("h2", section.title());
        html.element(
            "ul", () -> section.sentences().forEach(sentence -> html.text("li", sentence)));
        if (!section.code().isEmpty()) {
          html.text("pre", section.code());
        }
      }
    }
  }
}
