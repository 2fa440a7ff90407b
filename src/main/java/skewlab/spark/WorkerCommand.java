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

  static List<String> of(Path scratch, Wire.Start start, List<String> extraJvmOptions) {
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
    if (start.settings().memoryBytes() > 0) {
      command.add("-Xmx" + (start.settings().memoryBytes() >> 20) + "m");
    }
    command.addAll(extraJvmOptions);
    // By name: naming the class itself would load Spark into the app.
    command.addAll(
        List.of("-cp", classPath(start), "skewlab.spark.worker.WorkerMain", scratch.toString()));
    return command;
  }

  /**
   * The Connect client comes first, so that its own copies of Spark's classes are the ones used.
   */
  private static String classPath(Wire.Start start) {
    try {
      Path app =
          Path.of(WorkerCommand.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Path lib = app.resolveSibling("lib");
      List<String> entries = new ArrayList<>();
      if (start.cluster() != null) {
        entries.add(lib.resolve("connect") + File.separator + "*");
      }
      entries.add(System.getProperty("java.class.path"));
      entries.add(lib.resolve("spark") + File.separator + "*");
      entries.addAll(start.settings().jars());
      return String.join(File.pathSeparator, entries);
    } catch (URISyntaxException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
