package skewlab.ui.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/**
 * A row that breaks into lines when its children's least widths do not fit, as with large text.
 * Unlike a FlowPane, it stretches each line to its own width.
 */
public class WrappingRow extends HBox {

  /** The children of one line, each this much wider than its least. */
  private record Line(List<Node> children, double extraWidth) {
    double widthOf(Node child) {
      return Math.floor(child.minWidth(-1) + extraWidth);
    }
  }

  public WrappingRow(Node... children) {
    super(children);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinWidth(double height) {
    return sides() + shown().stream().mapToDouble(child -> child.minWidth(-1)).max().orElse(0);
  }

  @Override
  protected double computeMinHeight(double width) {
    return wraps(width) ? wrappedHeight(width, Node::minHeight) : super.computeMinHeight(width);
  }

  @Override
  protected double computePrefHeight(double width) {
    return wraps(width) ? wrappedHeight(width, Node::prefHeight) : super.computePrefHeight(width);
  }

  @Override
  protected void layoutChildren() {
    if (!wraps(getWidth())) {
      super.layoutChildren();
      return;
    }
    List<Line> lines = lines(getWidth());
    double extraHeight = Math.max(0, getHeight() - computeMinHeight(getWidth())) / lines.size();
    double top = snappedTopInset();
    for (Line line : lines) {
      double height = heightOf(line, Node::minHeight) + Math.floor(extraHeight);
      double left = snappedLeftInset();
      for (Node child : line.children()) {
        layoutInArea(child, left, top, line.widthOf(child), height, 0, HPos.LEFT, VPos.CENTER);
        left += line.widthOf(child) + gap();
      }
      top += height + gap();
    }
  }

  private boolean wraps(double width) {
    return width >= 0 && width < super.computeMinWidth(-1) && shown().size() > 1;
  }

  private List<Line> lines(double width) {
    List<Line> lines = new ArrayList<>();
    List<Node> children = shown();
    for (int first = 0, end; first < children.size(); first = end) {
      double room = width - sides() - children.get(first).minWidth(-1);
      end = first + 1;
      while (end < children.size() && gap() + children.get(end).minWidth(-1) <= room) {
        room -= gap() + children.get(end++).minWidth(-1);
      }
      lines.add(new Line(children.subList(first, end), room / (end - first)));
    }
    return lines;
  }

  private double wrappedHeight(double width, ToDoubleBiFunction<Node, Double> height) {
    return snappedTopInset()
        + lines(width).stream().mapToDouble(line -> heightOf(line, height) + gap()).sum()
        - gap()
        + snappedBottomInset();
  }

  private double heightOf(Line line, ToDoubleBiFunction<Node, Double> height) {
    return snapSizeY(
        line.children().stream()
            .mapToDouble(child -> height.applyAsDouble(child, line.widthOf(child)))
            .max()
            .orElse(0));
  }

  private double gap() {
    return snapSpaceX(getSpacing());
  }

  private double sides() {
    return snappedLeftInset() + snappedRightInset();
  }

  private List<Node> shown() {
    return getManagedChildren();
  }
}
