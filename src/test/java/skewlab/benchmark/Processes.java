package skewlab.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times whole processes, start-up included. */
final class Processes {
  private static final String INSTALLED_LIB = "target/packaging/image/skewlab/lib";

  private Processes() {}

  /** The two ways to start Skewlab. */
  enum Start {
    INSTALLED(
        "installed",
        INSTALLED_LIB + "/runtime",
        INSTALLED_LIB + "/app/skewlab.jar",
        "@" + INSTALLED_LIB + "/app/java.options"),
    JAR("`java -jar`", System.getProperty("java.home"), "target/skewlab.jar", "-Xshare:auto");

    final String label;
    private final String javaHome;
    private final String jar;
    private final String options;

    Start(String label, String javaHome, String jar, String options) {
      this.label = label;
      this.javaHome = javaHome;
      this.jar = jar;
      this.options = options;
    }

    private List<String> java(String... arguments) {
      List<String> command = new ArrayList<>(List.of(javaHome + "/bin/java", options));
      command.addAll(List.of(arguments));
      return command;
    }
  }

  static double skewlab(Start start, int runs, String heap, Object... arguments) throws Exception {
    List<String> command = start.java("-Xmx" + heap, "-jar", start.jar);
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    return time(runs, command);
  }

  static double historyServer(int runs, Path log) throws Exception {
    return time(
        runs,
        Start.JAR.java(
            "-cp",
            System.getProperty("java.class.path"),
            "-Dlog4j2.configurationFile=" + System.getProperty("log4j2.configurationFile"),
            HistoryReplay.class.getName(),
            log.toString()));
  }

  /** Until {@link Launch} says that it has painted. Without a log, the window is an empty one. */
  static double launch(Start how, int runs, String... log) throws Exception {
    List<String> command =
        how.java(
            "-Djava.util.prefs.userRoot=" + System.getProperty("java.util.prefs.userRoot"),
            "-cp",
            how.jar + File.pathSeparator + "target/test-classes",
            Launch.class.getName());
    command.addAll(List.of(log));
    return Timings.medianOf(
        runs,
        run -> {
          long start = System.nanoTime();
          Process process = new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
          assertThat(process.inputReader().readLine()).isEqualTo(Launch.PAINTED);
          double millis = Timings.millisSince(start);
          process.waitFor();
          return millis;
        });
  }

  private static double time(int runs, List<String> command) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.INHERIT);
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return Timings.median(
        runs, run -> assertThat(builder.start().waitFor()).as("%s", command).isZero());
  }
}
