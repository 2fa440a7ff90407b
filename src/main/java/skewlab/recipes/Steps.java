package skewlab.recipes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A recipe's steps while they are being added. */
final class Steps {
  private final List<Recipe.Step> steps = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  /** Returns the name, changed if it is in use. */
  String claim(String wanted) {
    String name = wanted;
    for (int n = 2; !names.add(name); n++) {
      name = wanted + "_" + n;
    }
    return name;
  }

  /** Returns the step's name, for later steps to read. */
  String add(String wantedName, String comment, Relation relation) {
    String name = claim(wantedName);
    steps.add(new Recipe.Step(name, comment, relation));
    return name;
  }

  List<Recipe.Step> list() {
    return List.copyOf(steps);
  }
}
