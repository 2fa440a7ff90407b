package skewlab.run;

/**
 * An executor.
 *
 * @param cores 0 if not known
 */
public record Place(String executor, String host, int cores) {}
