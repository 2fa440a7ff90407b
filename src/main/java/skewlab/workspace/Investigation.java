package skewlab.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skewlab.base.Units;
import skewlab.fixes.LabState;
import skewlab.keys.KeyProfile;
import skewlab.run.SavedRun;

/**
 * What is saved for a colleague, who needs neither the log nor the data nor Spark to open it.
 *
 * @param run only the stages that were looked at, and those needed to judge them
 * @param stage the label of the stage that was showing
 * @param keys the profile on the Keys screen, where it is not the lab's
 */
public record Investigation(
    String notes,
    @Nullable SavedRun run,
    String stage,
    @Nullable KeyProfile keys,
    @Nullable LabState lab,
    Compared compared) {
  /**
   * Two runs, or two profiles, or neither.
   *
   * @param pairs a first run's stage and its partner, by label; empty for no partner
   */
  public record Compared(
      List<SavedRun> runs, List<KeyProfile> profiles, Map<String, String> pairs) {
    public static final Compared NOTHING = new Compared(List.of(), List.of(), Map.of());
  }

  /** What it holds, as a phrase. */
  public String summary() {
    List<String> parts = new ArrayList<>();
    if (run != null) {
      parts.add(Units.counted(run.stages().size(), "stage"));
    }
    if (keys != null) {
      parts.add("a key profile");
    }
    if (lab != null) {
      parts.add("the Fix lab with " + Units.counted(lab.pinned().size(), "pinned plan"));
    }
    if (!compared.runs().isEmpty() || !compared.profiles().isEmpty()) {
      parts.add("a comparison");
    }
    parts.add(notes.isBlank() ? "no notes" : "notes");
    return String.join(", ", parts);
  }
}
