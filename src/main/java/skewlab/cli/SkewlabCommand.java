package skewlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import skewlab.base.BadInputException;
import skewlab.base.PlainText;
import skewlab.spark.SparkHub;
import skewlab.ui.SkewlabApp;

/** The command line: a thin second face on the core, for scripts and CI. */
@Command(
    name = "skewlab",
    description = "Finds data skew in Apache Spark jobs and previews its fixes.")
public final class SkewlabCommand implements Runnable {
  static final int GATE_TRIPPED = 1;
  private static final int BAD_INPUT = 2;
  private static final List<Class<?>> SUBCOMMANDS =
      List.of(
          ReportCommand.class,
          SnapshotCommand.class,
          CompareCommand.class,
          KeysCommand.class,
          PreviewCommand.class,
          FixesCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "An event log or a .skewlab file, to open in the window.")
  @Nullable Path log;

  private final SparkHub spark;

  private SkewlabCommand(SparkHub spark) {
    this.spark = spark;
  }

  SparkHub spark() {
    return spark;
  }

  @Override
  public void run() {
    SkewlabApp.run(log);
  }

  /** Runs one command and returns its exit code. */
  public static int run(OutputStream out, OutputStream err, String... args) {
    try (SparkHub spark = new SparkHub(SparkHub.Launch.PLAIN)) {
      return run(spark, out, err, args);
    }
  }

  static int run(SparkHub spark, OutputStream out, OutputStream err, String... args) {
    CommandLine commandLine =
        withSubcommands(new CommandLine(new SkewlabCommand(spark)), args)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOut(utf8(out))
            .setErr(utf8(err))
            // A key value or a file name may start with @.
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler(
                (failure, failed, parsed) -> {
                  if (!(failure instanceof BadInputException)) {
                    throw failure;
                  }
                  failed
                      .getErr()
                      .println(
                          ("skewlab: " + failure.getMessage())
                              .lines()
                              .map(PlainText::of)
                              .collect(joining(System.lineSeparator())));
                  return BAD_INPUT;
                });
    int exitCode = commandLine.execute(args);
    commandLine.getOut().flush();
    return exitCode;
  }

  /** Only the one that was asked for, if any: picocli takes a while to read each. */
  private static CommandLine withSubcommands(CommandLine parent, String[] args) {
    for (Class<?> subcommand : SUBCOMMANDS) {
      if (args.length > 0 && subcommand.getAnnotation(Command.class).name().equals(args[0])) {
        return parent.addSubcommand(subcommand);
      }
    }
    boolean opensWindow =
        args.length == 0
            || (args.length == 1 && !args[0].startsWith("-") && new File(args[0]).exists());
    if (!opensWindow) {
      SUBCOMMANDS.forEach(parent::addSubcommand);
    }
    return parent;
  }

  private static PrintWriter utf8(OutputStream stream) {
    return new PrintWriter(new OutputStreamWriter(stream, UTF_8), true);
  }
}
