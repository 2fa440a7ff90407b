package skewlab.ui.share;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import skewlab.chart.Panel;
import skewlab.ui.common.Shareable;

/**
 * Keeps an export in step with the screen behind it, which changes by itself: hiding values redraws
 * it a moment later, and Spark makes an estimate exact. Stale charts could show hidden values.
 */
final class OfferWatcher extends AnimationTimer {
  private final Supplier<List<Panel>> charts;
  private final Supplier<List<Shareable.Offer>> offers;
  private final ExportViewModel model;
  private final BooleanSupplier hidden;
  private List<Object> seen = List.of();

  OfferWatcher(
      Supplier<List<Panel>> charts,
      Supplier<List<Shareable.Offer>> offers,
      BooleanSupplier hidden,
      ExportViewModel model) {
    this.hidden = hidden;
    this.charts = charts;
    this.offers = offers;
    this.model = model;
  }

  @Override
  public void handle(long now) {
    List<Panel> showing = charts.get();
    List<Object> state = List.of(showing, hidden.getAsBoolean());
    if (!state.equals(seen)) {
      seen = state;
      model.offer(offers.get(), showing);
    }
  }
}
