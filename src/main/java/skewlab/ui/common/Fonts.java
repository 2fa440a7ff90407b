package skewlab.ui.common;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.scene.text.Font;

/** The bundled typefaces, so that every platform and every picture looks the same. */
public final class Fonts {
  private static final String FOLDER = "/com/formdev/flatlaf/fonts/";

  private static boolean loaded;

  private Fonts() {}

  /** Makes the families that the stylesheet names available, once. */
  public static synchronized void load() {
    if (loaded) {
      return;
    }
    loaded = true;
    for (String file :
        List.of(
            "inter/Inter-Regular.otf",
            "inter/Inter-SemiBold.otf",
            "inter/Inter-Bold.otf",
            "jetbrains_mono/JetBrainsMono-Regular.ttf")) {
      Font.loadFont(requireNonNull(Fonts.class.getResource(FOLDER + file)).toExternalForm(), 0);
    }
  }

  static Font chartText(double size, boolean bold) {
    return new Font(bold ? "Inter SemiBold" : "Inter Regular", size);
  }
}
