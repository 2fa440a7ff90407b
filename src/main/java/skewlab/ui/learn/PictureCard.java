package skewlab.ui.learn;

import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import skewlab.learn.Picture;
import skewlab.ui.common.ChartView;
import skewlab.ui.common.Nodes;

/** A picture under its headline, which plays it if it is an animation. */
final class PictureCard extends VBox {
  private static final Duration PLAYING_TIME = Duration.seconds(5);

  private final Label headline = Nodes.paragraph("", "card-title", "picture-headline");
  private final Label caption = Nodes.paragraph("", "muted", "small-print");
  private final Label certainty = Nodes.unshrinkable(Nodes.label("", "badge"));
  private final Hyperlink play =
      Nodes.styled(Nodes.link("Play", this::play), "small-print", "play");
  private final ChartView chart = new ChartView();
  private final DoubleProperty moment = new SimpleDoubleProperty(1);
  private final Timeline playing =
      new Timeline(
          new KeyFrame(Duration.ZERO, new KeyValue(moment, 0)),
          new KeyFrame(PLAYING_TIME, new KeyValue(moment, 1)));
  private @Nullable Picture picture;

  PictureCard() {
    getStyleClass().addAll("panel", "picture");
    play.setGraphic(new FontIcon(Feather.PLAY));
    HBox titles = Nodes.row(headline, Nodes.spacer(), certainty);
    getChildren().addAll(titles, Nodes.row(caption, Nodes.spacer(), play), chart);
    VBox.setVgrow(chart, Priority.ALWAYS);
    chart.accessibleTextProperty().bind(headline.textProperty());
    moment.subscribe(unused -> draw());
    sceneProperty().subscribe(this::finishIfHidden);
  }

  void show(Picture newPicture, boolean playAtOnce) {
    picture = newPicture;
    headline.setText(newPicture.headline());
    caption.setText(newPicture.caption());
    certainty.setText(newPicture.certainty().label());
    Nodes.show(play, newPicture.animated());
    finish();
    draw();
    if (playAtOnce && newPicture.animated()) {
      play();
    }
  }

  private void play() {
    moment.set(0);
    playing.playFromStart();
  }

  private void finishIfHidden() {
    if (getScene() == null) {
      finish();
    }
  }

  private void finish() {
    playing.stop();
    moment.set(1);
  }

  private void draw() {
    if (picture != null) {
      chart.show(picture.chart().apply(moment.get()), picture.explain());
    }
  }
}
