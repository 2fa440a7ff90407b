package skewlab;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Keeps the optimising compiler to the one loop that repays it. Skewlab works in bursts of a second
 * or so, of which that compiler would take half on two cores. The installed app says so with a
 * flag, which a jar cannot carry.
 */
final class QuickCompiler {
  private static final String DIRECTIVES =
      """
      [{match: "skewlab/eventlog/LineShape.*", c2: {Exclude: false}}, {match: "*.*", c2: {Exclude: true}}]
      """;

  private QuickCompiler() {}

  static void prefer() {
    // HotSpot's name for running with the quick compiler alone.
    if (!System.getProperty("java.vm.info", "").contains("emulated-client")) {
      Thread thread = new Thread(QuickCompiler::addDirectives, "skewlab-compiler");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private static void addDirectives() {
    try {
      MBeanServer jvm = ManagementFactory.getPlatformMBeanServer();
      Path file = Files.createTempFile("skewlab", ".json");
      try {
        file.toFile().deleteOnExit();
        Files.writeString(file, DIRECTIVES);
        jvm.invoke(
            new ObjectName("com.sun.management:type=DiagnosticCommand"),
            "compilerDirectivesAdd",
            new Object[] {new String[] {'"' + file.toString() + '"'}},
            new String[] {String[].class.getName()});
      } finally {
        Files.delete(file);
      }
    } catch (IOException | JMException | RuntimeException anotherJvm) {
      // It then compiles as it sees fit.
    }
  }
}
