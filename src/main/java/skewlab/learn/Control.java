package skewlab.learn;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A switch, slider or row of buttons, each position of which changes some settings. */
public record Control(String label, Kind kind, List<Option> options) {
  public enum Kind {
    /** Its options are off and on, in that order. */
    SWITCH,
    SLIDER,
    BUTTONS
  }

  public record Option(String label, Settings changes) {}

  /**
   * The option that these settings are at. An option that changes nothing fits any, so it is last.
   */
  Optional<Integer> positionIn(Settings settings) {
    return IntStream.range(0, options.size())
        .boxed()
        .filter(position -> settings.includes(options.get(position).changes()))
        .max(Comparator.comparingInt(position -> options.get(position).changes().values().size()));
  }

  String instruction(int position) {
    String option = options.get(position).label();
    return kind == Kind.SWITCH
        ? "turn " + option + " “" + label + "”"
        : "set “" + label + "” to " + option;
  }
}
