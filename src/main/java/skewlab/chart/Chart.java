package skewlab.chart;

/** Data that can lay itself out as shapes at any size. */
@FunctionalInterface
public interface Chart {
  Drawing draw(Frame frame);
}
