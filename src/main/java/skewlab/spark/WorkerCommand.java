package skewlab.spark;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command that starts the worker's JVM. */
final class WorkerCommand {
  /** What Spark's own launcher opens (JavaModuleOptions), less Kerberos. */
  static final List<String> OPENED_PACKAGES =
      List.of(
          "java.lang",
          "java.lang.invoke",
          "java.lang.reflect",
          "java.io",
          "java.net",
          "java.nio",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "jdk.internal.ref",
          "sun.nio.ch",
          "sun.nio.cs",
          "sun.security.action",
          "sun.util.calendar");

  private WorkerCommand() {}

  static List<String> of(Path scratch, List<String> extraJvmOptions) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    OPENED_PACKAGES.forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    command.addAll(
        List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "--sun-misc-unsafe-memory-access=allow",
            "--enable-native-access=ALL-UNNAMED",
            "-Dio.netty.tryReflectionSetAccessible=true",
            "-XX:+UseParallelGC",
            "-XX:MaxRAMPercentage=40",
            "-XX:+ExitOnOutOfMemoryError",
            // Standard output is the pipe for replies, so the JVM must say nothing there.
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Djava.io.tmpdir=" + scratch,
            "-Dlog4j2.configurationFile=classpath:skewlab/spark/worker/log4j2.properties"));
    command.addAll(extraJvmOptions);
    // By name: naming the class itself would load Spark into the app.
    command.addAll(
        List.of("-cp", classPath(), "skewlab.spark.worker.WorkerMain", scratch.toString()));
    return command;
  }

  /** The app's own class path, and Spark's jars from beside the app's. */
  private static String classPath() {
    try {
      Path app =
          Path.of(WorkerCommand.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Path sparkJars = app.resolveSibling("lib").resolve("spark");
      return System.getProperty("java.class.path")
          + File.pathSeparator
          + sparkJars
          + File.separator
          + "*";
    } catch (URISyntaxException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
