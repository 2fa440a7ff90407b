package skewlab;

import skewlab.cli.SkewlabCommand;

/** The entry point. Not a JavaFX Application, so that commands run with no display. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    QuickCompiler.prefer();
    // Pictures are drawn by AWT, which must not look for a display or, on a Mac, take it from
    // JavaFX.
    System.setProperty("java.awt.headless", "true");
    System.exit(SkewlabCommand.run(System.out, System.err, args));
  }
}
