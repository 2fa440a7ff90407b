package skewlab.learn;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import skewlab.base.BadInputException;

/**
 * A step's controls. Where they stand is a list of choices, with an option's position for each.
 *
 * @param start the settings that the step starts from
 */
public record Controls(Settings start, List<Control> all) {
  public Settings settings(List<Integer> choices) {
    Settings settings = start;
    for (int i = 0; i < all.size(); i++) {
      settings = settings.plus(all.get(i).options().get(choices.get(i)).changes());
    }
    return settings;
  }

  public List<Integer> startingChoices() {
    return choicesFor(start);
  }

  /** What to do to get from the start to these choices, as a sentence. */
  public String instruction(List<Integer> target) {
    List<Integer> from = startingChoices();
    return IntStream.range(0, all.size())
        .filter(i -> !from.get(i).equals(target.get(i)))
        .mapToObj(i -> all.get(i).instruction(target.get(i)))
        .collect(joining(" and ", "Now ", "."));
  }

  List<Integer> choicesFor(Settings wanted) {
    List<Integer> choices =
        all.stream()
            .map(
                control ->
                    control
                        .positionIn(wanted)
                        .orElseThrow(
                            () ->
                                new BadInputException(
                                    "The control \""
                                        + control.label()
                                        + "\" has no option for these settings. Add one, or set one"
                                        + " of its values.")))
            .toList();
    if (!settings(choices).equals(wanted)) {
      throw new BadInputException(
          "The step's controls cannot reach these settings. Add a control for each.");
    }
    return choices;
  }

  double combinationCount() {
    return all.stream().mapToDouble(control -> control.options().size()).reduce(1, (a, b) -> a * b);
  }

  List<List<Integer>> combinations() {
    List<List<Integer>> combinations = List.of(List.of());
    for (Control control : all) {
      combinations =
          combinations.stream()
              .flatMap(
                  head ->
                      IntStream.range(0, control.options().size())
                          .mapToObj(
                              position ->
                                  Stream.concat(head.stream(), Stream.of(position)).toList()))
              .toList();
    }
    return combinations;
  }
}
