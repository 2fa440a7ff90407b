package skewlab;

import skewlab.cli.SkewlabCommand;

/** The entry point. Not a JavaFX Application, so that commands run with no display. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(SkewlabCommand.run(System.out, System.err, args));
  }
}
