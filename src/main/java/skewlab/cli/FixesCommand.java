package skewlab.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import skewlab.base.BadInputException;
import skewlab.base.TypedNumbers;
import skewlab.fixes.Advice;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.Job;
import skewlab.fixes.Operation;
import skewlab.fixes.Safety;
import skewlab.fixes.SaltCurve;
import skewlab.fixes.Salting;
import skewlab.keys.Field;
import skewlab.keys.KeyProfile;
import skewlab.recipes.Language;
import skewlab.recipes.Recipe;

@Command(
    name = "fixes",
    description = "Say which fixes keep an operation's result, best first, with their code.")
final class FixesCommand extends DataCommand {
  @Option(
      names = "--operation",
      required = true,
      paramLabel = "OPERATION",
      completionCandidates = OperationIds.class,
      description =
          "What is done with the source, which is a join's left side: ${COMPLETION-CANDIDATES}.")
  String operation = "";

  @Option(
      names = "--partitions",
      paramLabel = "N",
      description = "The shuffle's partitions (default: 200).")
  int partitions = Job.DEFAULT_PARTITIONS;

  @Option(
      names = "--salt-by",
      paramLabel = "COLUMN",
      description = "The column whose hash gives a row's salt (default: the most varied).")
  @Nullable String saltBy;

  @Option(
      names = "--value",
      paramLabel = "COLUMN",
      description = "The column that is added up, counted or ordered by.")
  @Nullable String measure;

  @Option(
      names = "--other-size",
      paramLabel = "SIZE",
      description = "The size of a join's other side, such as 80MB.")
  @Nullable String otherSize;

  @Option(
      names = "--language",
      paramLabel = "NAME",
      description = "pyspark (the default), scala or sql.")
  Language language = Language.PYSPARK;

  static final class OperationIds extends ArrayList<String> {
    private static final long serialVersionUID = 1L;

    OperationIds() {
      super(Arrays.stream(Operation.values()).map(Operation::id).toList());
    }
  }

  @Override
  public Integer call() {
    Operation chosen =
        Arrays.stream(Operation.values())
            .filter(each -> each.id().equals(operation))
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "There is no operation "
                            + operation
                            + ". Choose from "
                            + String.join(", ", new OperationIds())
                            + "."));
    long otherBytes = otherSize == null ? 0 : TypedNumbers.bytes(otherSize);
    Profiled profiled = profile(partitions);
    KeyProfile profile = profiled.profile();
    List<Field> columns = profiled.otherColumns();
    Job job =
        Job.of(chosen, partitions, profile)
            .measuring(measure == null ? Job.likelyMeasure(columns) : profiled.field(measure));
    job = job.with(job.other().withBytes(otherBytes));
    FixPlan plan =
        FixPlan.suggested(
            profile, job, saltBy == null ? Salting.likelyColumn(columns) : profiled.field(saltBy));
    if (Safety.of(Fix.SALT, job, plan).usable()) {
      plan = plan.with(plan.salting().withCount(new SaltCurve(profile, job, plan).enoughSalts()));
    }

    ObjectNode answer = object();
    ArrayNode fixes = answer.putArray("fixes");
    for (Advice advice : Advice.bestFirst(profile, job, plan)) {
      String status = advice.safety().status().id();
      String code =
          advice.safety().status() == Safety.Status.SAFE
              ? Recipe.of(profile, job, plan.using(Set.of(advice.fix()))).code(language)
              : null;
      fixes
          .addObject()
          .put("id", advice.fix().id())
          .put("status", status)
          .put("reason", advice.reason())
          .put("code", code);
      if (!json) {
        out().println(advice.fix().title(chosen) + " (" + status + "): " + advice.reason());
        out().println(code == null ? "" : "\n" + code);
      }
    }
    if (json) {
      out().println(answer);
    }
    return 0;
  }
}
