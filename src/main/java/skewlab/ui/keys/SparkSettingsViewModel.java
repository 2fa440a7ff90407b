package skewlab.ui.keys;

import java.util.prefs.Preferences;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import skewlab.base.BadInputException;
import skewlab.spark.SparkHub;
import skewlab.spark.SparkSettings;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Threads;

/** Local Spark's settings as they are typed, applied and remembered. */
public final class SparkSettingsViewModel {
  private static final String MEMORY = "spark-memory";
  private static final String OPTIONS = "spark-options";
  private static final String JARS = "spark-jars";

  final StringProperty memory;
  final StringProperty options;
  final StringProperty jars;
  final StringProperty outcome = new SimpleStringProperty("");
  final Activity applying;

  private final SparkHub spark;
  private final Preferences preferences;

  public SparkSettingsViewModel(Threads threads, SparkHub spark, Preferences preferences) {
    this.spark = spark;
    this.preferences = preferences;
    applying = new Activity(threads);
    memory = new SimpleStringProperty(preferences.get(MEMORY, ""));
    options = new SimpleStringProperty(preferences.get(OPTIONS, ""));
    jars = new SimpleStringProperty(preferences.get(JARS, ""));
    // Spark has not started, so this is quick, and it must come before the first scan.
    applying.attempt(
        () -> spark.configure(SparkSettings.parse(memory.get(), options.get(), jars.get())));
  }

  void apply() {
    String typedMemory = memory.get();
    String typedOptions = options.get();
    String typedJars = jars.get();
    outcome.set("");
    applying.start(
        "Applying",
        progress -> {
          SparkSettings settings = SparkSettings.parse(typedMemory, typedOptions, typedJars);
          if (Math.max(typedOptions.length(), typedJars.length()) > Preferences.MAX_VALUE_LENGTH) {
            throw new BadInputException(
                "The options and the jars may each be 8,192 characters at most.");
          }
          spark.configure(settings);
          preferences.put(MEMORY, typedMemory);
          preferences.put(OPTIONS, settings.optionsToRemember());
          preferences.put(JARS, typedJars);
          return settings;
        },
        settings -> outcome.set("Spark starts with these at the next scan."));
  }
}
