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
  static final String JAR = "target/skewlab.jar";

  private Processes() {}

  static double skewlab(int runs, String heap, Object... arguments) throws Exception {
    List<String> command = java("-Xmx" + heap, "-jar", JAR);
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    return time(runs, command);
  }

  static double historyServer(int runs, Path log) throws Exception {
    return time(
        runs,
        java(
            "-cp",
            System.getProperty("java.class.path"),
            "-Dlog4j2.configurationFile=" + System.getProperty("log4j2.configurationFile"),
            HistoryReplay.class.getName(),
            log.toString()));
  }

  /** Until {@link Launch} says that it has painted. Without a log, the window is an empty one. */
  static double launch(int runs, String... log) throws Exception {
    List<String> command =
        java(
            "-Djava.util.prefs.userRoot=" + System.getProperty("java.util.prefs.userRoot"),
            "-cp",
            JAR + File.pathSeparator + "target/test-classes",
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

  private static List<String> java(String... arguments) {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    return command;
  }
}
