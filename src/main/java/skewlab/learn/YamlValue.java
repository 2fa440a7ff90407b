package skewlab.learn;

import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import skewlab.base.BadInputException;

/**
 * A part of a YAML file that knows its line and field, so that every mistake can name them. Values
 * stay text: no object is built from a file, and NO remains a country.
 */
final class YamlValue {
  /** A mistake that already says where it is. */
  private static final class Mistake extends BadInputException {
    private static final long serialVersionUID = 1L;

    Mistake(String message) {
      super(message);
    }
  }

  private final String file;
  private final String field;
  private final Node node;
  private final Mark place;

  private YamlValue(String file, String field, Node node, Mark place) {
    this.file = file;
    this.field = field;
    this.node = node;
    this.place = place;
  }

  static YamlValue parse(String file, String text) {
    try {
      Node root = new Yaml(new LoaderOptions()).compose(new StringReader(text));
      if (root == null) {
        throw new Mistake(file + " is empty.");
      }
      return new YamlValue(file, "the lesson", root, root.getStartMark());
    } catch (MarkedYAMLException malformed) {
      throw new Mistake(
          file
              + ", line "
              + (malformed.getProblemMark().getLine() + 1)
              + ": this is not valid YAML ("
              + malformed.getProblem()
              + "). Check the indentation, and put text that holds a colon in quotes.");
    } catch (YAMLException malformed) {
      throw new Mistake(file + " is not a lesson in YAML: " + malformed.getMessage() + ".");
    }
  }

  BadInputException mistake(String problem) {
    return new Mistake(file + ", line " + (place.getLine() + 1) + ", in " + field + ": " + problem);
  }

  /** Does some work, and blames this value if the work finds bad input. */
  <T> T blamedFor(Supplier<T> work) {
    try {
      return work.get();
    } catch (Mistake placed) {
      throw placed;
    } catch (BadInputException unplaced) {
      throw mistake(String.valueOf(unplaced.getMessage()));
    }
  }

  boolean isText() {
    return node instanceof ScalarNode;
  }

  String text() {
    if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
      return scalar.getValue();
    }
    throw mistake(
        "Text is needed here."
            + (isText() ? "" : " Put it in quotes if it holds a colon or starts with a bracket."));
  }

  <T> T as(Function<String, T> parse) {
    return blamedFor(() -> parse.apply(text()));
  }

  /** A single value counts as a list of one. */
  List<YamlValue> items() {
    if (!(node instanceof SequenceNode sequence)) {
      return List.of(this);
    }
    if (sequence.getValue().isEmpty()) {
      throw mistake("This list is empty.");
    }
    return sequence.getValue().stream()
        .map(item -> new YamlValue(file, field, item, item.getStartMark()))
        .toList();
  }

  /** In the file's order. */
  Map<String, YamlValue> fields() {
    if (!(node instanceof MappingNode mapping)) {
      throw mistake("Fields are needed here, each written as name: value.");
    }
    Map<String, YamlValue> fields = new LinkedHashMap<>();
    for (NodeTuple entry : mapping.getValue()) {
      Mark start = entry.getKeyNode().getStartMark();
      String name = new YamlValue(file, field, entry.getKeyNode(), start).text();
      YamlValue value = new YamlValue(file, name, entry.getValueNode(), start);
      if (fields.put(name, value) != null) {
        throw value.mistake("This field is given twice.");
      }
    }
    return fields;
  }

  YamlValue allowing(String... names) {
    fields()
        .forEach(
            (name, value) -> {
              if (!List.of(names).contains(name)) {
                throw value.mistake(
                    "There is no such field here. The fields are "
                        + String.join(", ", names)
                        + ".");
              }
            });
    return this;
  }

  Optional<YamlValue> find(String name) {
    return Optional.ofNullable(fields().get(name));
  }

  YamlValue get(String name) {
    return find(name).orElseThrow(() -> mistake("The field " + name + " is missing."));
  }

  List<YamlValue> itemsOf(String name) {
    return find(name).map(YamlValue::items).orElse(List.of());
  }
}
