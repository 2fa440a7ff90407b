package skewlab.ui.share;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Threads;
import skewlab.workspace.Investigation;
import skewlab.workspace.InvestigationFile;

/** The notes, and saving and opening the whole investigation. */
public final class InvestigationViewModel {
  /** The screens, as an investigation sees them. */
  public interface Screens {
    /** Takes what is open now. The slow part, in the answer, may run on any thread. */
    Supplier<Investigation> capture(String notes);

    /** Does the slow part on any thread. The answer shows it. */
    Runnable prepare(Investigation investigation, String name);
  }

  final StringProperty notes = new SimpleStringProperty("");
  final StringProperty outcome = new SimpleStringProperty("");
  final BooleanProperty notesShown = new SimpleBooleanProperty();
  final Activity activity;

  private final Desktop desktop;
  private final Screens screens;
  private final BooleanSupplier valuesHidden;
  private String savedNotes = "";
  private @Nullable Path file;

  public InvestigationViewModel(
      Threads threads, Desktop desktop, Screens screens, BooleanSupplier valuesHidden) {
    this.desktop = desktop;
    this.screens = screens;
    this.valuesHidden = valuesHidden;
    activity = new Activity(threads);
    activity
        .problemProperty()
        .subscribe(problem -> notesShown.set(notesShown.get() || problem != null));
  }

  boolean hasUnsavedNotes() {
    return !notes.get().equals(savedNotes);
  }

  /**
   * With values hidden it asks where, or aliases would replace the real values in the last file.
   */
  void save(boolean elsewhere, Runnable then) {
    boolean hidden = valuesHidden.getAsBoolean();
    Optional<Path> target =
        elsewhere || hidden || file == null
            ? desktop
                .chooseFileToSave(
                    "Save the investigation",
                    (hidden ? "investigation-hidden" : "investigation")
                        + InvestigationFile.EXTENSION)
                .map(InvestigationFile::named)
            : Optional.of(file);
    target.ifPresent(
        path -> {
          String text = notes.get();
          Supplier<Investigation> captured = screens.capture(text);
          activity.start(
              "Saving",
              progress -> {
                Investigation investigation = captured.get();
                InvestigationFile.save(investigation, path);
                return investigation;
              },
              saved -> {
                file = hidden ? file : path;
                savedNotes = text;
                outcome.set(
                    "Saved "
                        + path.getFileName()
                        + (hidden ? ", with values hidden: " : ": ")
                        + saved.summary()
                        + ".");
                notesShown.set(true);
                then.run();
              });
        });
  }

  void open(Path path) {
    String name = String.valueOf(path.getFileName());
    activity.start(
        "Opening " + name,
        progress -> {
          Investigation opened = InvestigationFile.open(path);
          try {
            return Map.entry(opened, screens.prepare(opened, name));
          } catch (RuntimeException unusable) {
            throw InvestigationFile.damaged(path, unusable);
          }
        },
        opened -> {
          opened.getValue().run();
          file = path;
          savedNotes = opened.getKey().notes();
          notes.set(savedNotes);
          outcome.set("Opened " + name + ": " + opened.getKey().summary() + ".");
          notesShown.set(!savedNotes.isBlank());
        });
  }
}
