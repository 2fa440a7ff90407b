package skewlab.base;

import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.prefs.Preferences;

/** What is remembered between runs, in the platform's own place for that. */
public final class UserPreferences {
  // Held here because the logging framework forgets a logger, and its level, that nobody holds.
  private static final Logger LOG = Logger.getLogger("java.util.prefs");

  private UserPreferences() {}

  public static Preferences get() {
    LOG.setLevel(Level.SEVERE);
    return Preferences.userRoot().node("skewlab");
  }
}
