package skewlab.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import skewlab.base.BadInputException;
import skewlab.base.Units;
import skewlab.keys.Spread;

/** What the commands that take a SOURCE share. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
abstract class DataCommand implements Callable<Integer> {
  @Mixin SourceOptions source;

  @Option(names = "--json", description = "Answer in JSON.")
  boolean json;

  @ParentCommand SkewlabCommand parent;
  @Spec CommandSpec spec;

  Profiled profile(int partitions) {
    Profiled profiled =
        source.profile(parent.spark(), within("--partitions", partitions, Spread.MAX_PARTITIONS));
    profiled.original().cautions().forEach(this::warn);
    return profiled;
  }

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  void warn(String message) {
    spec.commandLine().getErr().println("skewlab: " + message);
  }

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  static int within(String option, int value, int most) {
    if (value < 1 || value > most) {
      throw new BadInputException(
          option + " must be from 1 to " + Units.whole(most) + ", not " + value + ".");
    }
    return value;
  }
}
