package skewlab.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.spark.PySpark;

/** Runs the PySpark and Scala that users copy, in an installation of PySpark. */
@PySpark.Needed
class DataFrameCodeTest {
  private static final String NO_CODEGEN = "spark.sql.codegen.wholeStage=false";

  private static final List<RecipeCases.Case> CASES = RecipeCases.all();

  @TempDir Path folder;

  @Test
  void pySparkGivesTheOriginalsResults() throws Exception {
    List<Map<String, String>> cases =
        CASES.stream()
            .map(
                each ->
                    Map.of(
                        "name",
                        each.name(),
                        "code",
                        each.recipe().code(Language.PYSPARK),
                        "query",
                        each.usingQuery()))
            .toList();
    new ObjectMapper()
        .writeValue(
            folder.resolve("cases.json").toFile(),
            Map.of("tables", RecipeCases.TABLES, "cases", cases));
    Files.writeString(folder.resolve("run.py"), resource("run_cases.py"));

    assertAllSame(PySpark.run(folder, "spark-submit", "--conf", NO_CODEGEN, "run.py"));
  }

  @Test
  void scalaGivesTheOriginalsResults() throws Exception {
    StringBuilder script = new StringBuilder(resource("run_cases.scala"));
    RecipeCases.TABLES.forEach(
        (name, query) ->
            script.append("val %s = table(\"%1$s\", %s)\n".formatted(name, new TextNode(query))));
    // As one block, since the shell takes a second to compile each.
    script.append("locally {\n");
    for (RecipeCases.Case each : CASES) {
      script.append(
          "check(%s, %s) {\n%s\nresult\n}\n"
              .formatted(
                  new TextNode(each.name()),
                  new TextNode(each.usingQuery()),
                  each.recipe().code(Language.SCALA)));
    }
    Files.writeString(folder.resolve("run.scala"), script.append("}\nSystem.exit(0)\n"));

    assertAllSame(PySpark.run(folder, "spark-shell", "--conf", NO_CODEGEN, "-I", "run.scala"));
  }

  private static void assertAllSame(String output) {
    assertThat(output.lines().filter(line -> line.startsWith("CASE ")))
        .as(output)
        .containsExactlyElementsOf(
            CASES.stream().map(each -> "CASE same: " + each.name()).toList());
  }

  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/skewlab/recipes/" + name, UTF_8);
  }
}
