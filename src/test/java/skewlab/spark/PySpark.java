package skewlab.spark;

import java.io.File;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** An installation of PySpark, which also brings Spark's Scala shell and its Connect server. */
public final class PySpark {
  private static final String HOME = "SKEWLAB_PYSPARK";

  /** Marks the tests that need it. */
  @Retention(RetentionPolicy.RUNTIME)
  @Tag("pyspark")
  @EnabledIfEnvironmentVariable(
      named = HOME,
      matches = ".+",
      disabledReason = "set SKEWLAB_PYSPARK to a Python environment with PySpark, as .ci/run does")
  public @interface Needed {}

  private PySpark() {}

  /** Runs one of its programs in this folder to its end, and gives what it printed. */
  public static String run(Path folder, String program, String... arguments) throws Exception {
    Process process = start(folder, program, arguments);
    if (!process.waitFor(10, TimeUnit.MINUTES)) {
      stop(process);
    }
    return output(folder);
  }

  public static Process start(Path folder, String program, String... arguments) throws IOException {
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
            "ui.showConsoleProgress=false",
            "log.level=ERROR",
            "shuffle.sort.bypassMergeThreshold=2",
            "sql.shuffle.partitions=2",
            "sql.autoBroadcastJoinThreshold=-1")) {
      command.addAll(List.of("--conf", "spark." + setting));
    }
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output").toFile());
    builder.environment().put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder.environment().put("PYTHONUTF8", "1");
    Process process = builder.start();
    process.getOutputStream().close();
    return process;
  }

  public static String output(Path folder) throws IOException {
    return Files.readString(folder.resolve("output"));
  }

  public static void stop(Process process) {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }
}
