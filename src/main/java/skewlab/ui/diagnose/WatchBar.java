package skewlab.ui.diagnose;

import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.run.Origin;
import skewlab.ui.common.Nodes;

/** Above a live run: whether it is still updating, and the way to stop or go on. */
final class WatchBar extends HBox {
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

  private final Label title = Nodes.unshrinkable(Nodes.label("", "strong"));
  private final Label detail = Nodes.paragraph("", "muted");
  private final FontIcon icon = new FontIcon();
  private final Node stop;
  private final Node resume;

  WatchBar(DiagnoseViewModel model) {
    setId("watch");
    getStyleClass().addAll("row", "panel", "watch");
    setMinHeight(USE_PREF_SIZE);
    title.setGraphic(icon);
    stop = Nodes.withId("stop-watching", Nodes.link("Stop updating", model.watch()::stop));
    resume = Nodes.withId("resume-watching", Nodes.link("Resume", model.watch()::resume));
    getChildren().addAll(title, detail, Nodes.spacer(), stop, resume);
    Runnable refresh =
        () ->
            show(
                model.watch().state().getValue(),
                model.opened().getValue(),
                model.valuesAreHidden());
    model.watch().state().subscribe(any -> refresh.run());
    model.opened().subscribe(any -> refresh.run());
  }

  /** A reason names the host, so it is left out while values are hidden. */
  private void show(Watch.@Nullable State state, @Nullable OpenLog log, boolean hidden) {
    Nodes.show(this, state != null);
    if (state == null) {
      return;
    }
    boolean isLog = log != null && log.diagnosis().run().application().origin() == Origin.LOG;
    Watch.Phase phase = state.phase();
    boolean troubled = !state.reason().isEmpty();
    String time = CLOCK.format(state.lastNews());
    String kept =
        (troubled && !hidden ? state.reason() + " " : "")
            + "All that was seen up to "
            + time
            + " stays here, and can be saved.";
    title.setText(
        switch (phase) {
          case LIVE -> isLog ? "Following the log" : "Live";
          case RETRYING -> troubled ? "No answer, trying again" : "Resuming";
          case STOPPED -> troubled && !isLog ? "Connection lost" : "Stopped";
          case ENDED -> "The application has ended";
        });
    detail.setText(
        switch (phase) {
          case LIVE ->
              "Updated at "
                  + time
                  + (isLog
                      ? ". Spark writes to it when a stage ends, so it lags."
                      : ". Skewlab only reads.");
          case ENDED -> "Spark has closed its log.";
          case RETRYING, STOPPED -> kept;
        });
    icon.setIconCode(
        troubled
            ? Feather.WIFI_OFF
            : phase == Watch.Phase.STOPPED
                ? Feather.PAUSE
                : phase == Watch.Phase.ENDED ? Feather.CHECK : Feather.ACTIVITY);
    pseudoClassStateChanged(PseudoClass.getPseudoClass("troubled"), troubled);
    Nodes.show(stop, phase == Watch.Phase.LIVE || phase == Watch.Phase.RETRYING);
    Nodes.show(resume, phase == Watch.Phase.STOPPED);
  }
}
