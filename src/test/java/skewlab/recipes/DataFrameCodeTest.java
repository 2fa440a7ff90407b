package skewlab.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Runs the PySpark and Scala that users copy, in an installation of PySpark. */
@EnabledIfEnvironmentVariable(
    named = DataFrameCodeTest.HOME,
    matches = ".+",
    disabledReason = "set SKEWLAB_PYSPARK to a Python environment with PySpark, as .ci/run does")
class DataFrameCodeTest {
  static final String HOME = "SKEWLAB_PYSPARK";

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

    assertAllSame(run("spark-submit", "run.py"));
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

    assertAllSame(run("spark-shell", "-I", "run.scala"));
  }

  private static void assertAllSame(String output) {
    assertThat(output.lines().filter(line -> line.startsWith("CASE ")))
        .as(output)
        .containsExactlyElementsOf(
            CASES.stream().map(each -> "CASE same: " + each.name()).toList());
  }

  private String run(String program, String... arguments) throws Exception {
    Path bin = Path.of(System.getenv(HOME), "bin");
    List<String> command =
        new ArrayList<>(
            List.of(
                bin.resolve(program).toString(),
                "--master",
                "local[2]",
                "--driver-java-options",
                "-XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8"));
    for (String setting :
        List.of(
            "ui.enabled=false",
            "log.level=ERROR",
            "sql.shuffle.partitions=2",
            "sql.codegen.wholeStage=false",
            "sql.autoBroadcastJoinThreshold=-1")) {
      command.addAll(List.of("--conf", "spark." + setting));
    }
    command.addAll(List.of(arguments));
    Path output = folder.resolve("output");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    Process process = builder.start();
    process.getOutputStream().close();
    if (!process.waitFor(15, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return Files.readString(output);
  }

  private static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/skewlab/recipes/" + name, UTF_8);
  }
}
