package skewlab.chart;

import java.util.function.IntFunction;

/**
 * A chart under its headline sentence, with a line that says what is plotted and each mark's text.
 */
public record Panel(String headline, String caption, Chart chart, IntFunction<String> explain) {}
