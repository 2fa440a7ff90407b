package skewlab.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/** Text that is bundled with the app. */
public final class Resources {
  private Resources() {}

  /** The name is a path below the skewlab folder. */
  public static String text(String name) {
    try {
      return IOUtils.resourceToString("/skewlab/" + name, UTF_8);
    } catch (IOException missing) {
      throw new UncheckedIOException(missing);
    }
  }
}
