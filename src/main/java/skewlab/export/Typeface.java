package skewlab.export;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextMeasurer;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedString;
import java.util.Map;
import skewlab.chart.Area;

/** The window's own typeface, for pictures that are made with no window. */
final class Typeface {
  private static final Font REGULAR = load("Inter-Regular.otf");
  private static final Font BOLD = load("Inter-SemiBold.otf");
  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

  private Typeface() {}

  /** The system's fonts have the scripts that Inter lacks. */
  static Font of(String text, double size, boolean bold) {
    Font inter = bold ? BOLD : REGULAR;
    return (inter.canDisplayUpTo(text) < 0
            ? inter
            : new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1))
        .deriveFont((float) size);
  }

  static double width(String text, double size, boolean bold) {
    return of(text, size, bold).getStringBounds(text, SMOOTH).getWidth();
  }

  /** How many of the text's first chars fit. */
  static int fitting(String text, double size, boolean bold, double room) {
    AttributedString styled =
        new AttributedString(text, Map.of(TextAttribute.FONT, of(text, size, bold)));
    return Math.max(
        1, new TextMeasurer(styled.getIterator(), SMOOTH).getLineBreakIndex(0, (float) room));
  }

  /** Where the baseline is, for text that is centred on an area's height. */
  static double baseline(Area area, double size) {
    return area.top() + area.height() / 2 + 0.36 * size;
  }

  private static Font load(String file) {
    try (InputStream bytes =
        requireNonNull(
            Typeface.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/" + file))) {
      return Font.createFont(Font.TRUETYPE_FONT, bytes);
    } catch (IOException | FontFormatException broken) {
      throw new IllegalStateException("Pictures need FreeType and Fontconfig on Linux.", broken);
    }
  }
}
