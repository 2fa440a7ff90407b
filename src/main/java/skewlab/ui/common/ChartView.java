package skewlab.ui.common;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import skewlab.chart.Area;
import skewlab.chart.Chart;
import skewlab.chart.Drawing;
import skewlab.chart.Frame;
import skewlab.chart.Palette;
import skewlab.chart.Panel;

/**
 * Shows a chart, explains the mark under the pointer and outlines the selected one. The outlines
 * are nodes above the canvas, so hovering and selecting never repaint the chart.
 */
public final class ChartView extends Region {
  private static final double CHART_TEXT_SCALE = 0.88;

  private CanvasPainter painter = new CanvasPainter(Palette.LIGHT);
  private final Canvas canvas = new Canvas();
  private final Region hoverOutline = Nodes.styled(new Region(), "hover-outline");
  private final Region selectionOutline = Nodes.styled(new Region(), "selection-outline");
  private final Label explanation = Nodes.label("", "chart-explanation");
  private final IntegerProperty selectedItem = new SimpleIntegerProperty(Drawing.NOTHING);
  private IntFunction<String> explain = item -> "";
  private @Nullable Chart chart;
  private @Nullable Drawing drawing;
  private @Nullable Frame drawnFrame;

  public ChartView() {
    getStyleClass().add("chart-view");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    for (Node node : List.of(canvas, hoverOutline, selectionOutline, explanation)) {
      node.setManaged(false);
      node.setMouseTransparent(true);
      getChildren().add(node);
    }
    hover(Drawing.NOTHING);
    explanation.fontProperty().addListener(unused -> requestLayout());
    // CSS does not reach a Canvas, but this label's text has the colour of the page behind it.
    explanation
        .textFillProperty()
        .subscribe(
            (before, page) -> {
              painter =
                  new CanvasPainter(
                      page instanceof Color colour && colour.getBrightness() < 0.5
                          ? Palette.DARK
                          : Palette.LIGHT);
              drawnFrame = null;
              requestLayout();
            });
    selectedItem.addListener(unused -> outline(selectionOutline, selectedItem.get()));
    setOnMouseMoved(event -> hover(itemAt(event)));
    setOnMouseExited(event -> hover(Drawing.NOTHING));
    setOnMouseClicked(event -> selectedItem.set(itemAt(event)));
    setFocusTraversable(true);
    setOnKeyPressed(this::stepThroughItems);
    focusedProperty().subscribe(() -> hover(Drawing.NOTHING));
  }

  private void stepThroughItems(KeyEvent key) {
    int step = key.getCode() == KeyCode.RIGHT ? 1 : key.getCode() == KeyCode.LEFT ? -1 : 0;
    int next = selectedItem.get() + step;
    if (step != 0 && drawing().flatMap(shown -> shown.picker().markOf(next)).isPresent()) {
      selectedItem.set(next);
      hover(next);
      key.consume();
    }
  }

  /** Shows this chart from the next frame on; {@code explain} gives an item's hover text. */
  public void show(Chart newChart, IntFunction<String> explain) {
    this.chart = newChart;
    this.explain = explain;
    drawnFrame = null;
    drawing = null;
    hover(Drawing.NOTHING);
    requestLayout();
  }

  /** The item that was clicked or set, or {@link Drawing#NOTHING}. */
  public IntegerProperty selectedItemProperty() {
    return selectedItem;
  }

  /** Makes a click on a mark do this instead of selecting it. */
  public void setOnPicked(IntConsumer action) {
    setOnMouseClicked(
        event ->
            IntStream.of(itemAt(event)).filter(item -> item != Drawing.NOTHING).forEach(action));
  }

  Optional<Panel> panel(String headline, String caption) {
    return Optional.ofNullable(chart).map(shown -> new Panel(headline, caption, shown, explain));
  }

  /** What is on screen now. */
  public Optional<Drawing> drawing() {
    return Optional.ofNullable(drawing);
  }

  @Override
  protected void layoutChildren() {
    double fontSize = explanation.getFont().getSize() * CHART_TEXT_SCALE;
    boolean current =
        drawnFrame != null
            && drawnFrame.width() == getWidth()
            && drawnFrame.height() == getHeight()
            && drawnFrame.fontSize() == fontSize;
    if (chart != null && !current && getWidth() > 0 && getHeight() > 0) {
      drawnFrame = new Frame(getWidth(), getHeight(), fontSize, painter::textWidth);
      drawing = chart.draw(drawnFrame);
      canvas.setWidth(getWidth());
      canvas.setHeight(getHeight());
      painter.paint(canvas, drawing, fontSize);
      outline(selectionOutline, selectedItem.get());
    }
  }

  private int itemAt(MouseEvent event) {
    return drawing == null ? Drawing.NOTHING : drawing.picker().itemAt(event.getX(), event.getY());
  }

  private void hover(int item) {
    Optional<Area> mark = outline(hoverOutline, item);
    explanation.setVisible(mark.isPresent());
    mark.ifPresent(
        area -> {
          explanation.setText(explain.apply(item));
          explanation.applyCss();
          explanation.autosize();
          double width = explanation.getWidth();
          double left =
              area.right() + 8 + width <= getWidth() ? area.right() + 8 : area.left() - 8 - width;
          double top = Math.min(area.top(), getHeight() - 24 - explanation.getHeight());
          explanation.relocate(Math.rint(Math.max(0, left)), Math.rint(Math.max(0, top)));
        });
  }

  private Optional<Area> outline(Region outline, int item) {
    Optional<Area> mark =
        drawing().flatMap(shown -> shown.picker().markOf(item)).map(area -> area.grown(3));
    outline.setVisible(mark.isPresent());
    mark.ifPresent(
        area -> outline.resizeRelocate(area.left(), area.top(), area.width(), area.height()));
    return mark;
  }
}
