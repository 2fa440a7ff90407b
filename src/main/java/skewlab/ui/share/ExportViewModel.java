package skewlab.ui.share;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import skewlab.base.SafeFiles;
import skewlab.base.Units;
import skewlab.chart.Panel;
import skewlab.export.Exports;
import skewlab.export.Sheet;
import skewlab.ui.common.Activity;
import skewlab.ui.common.Desktop;
import skewlab.ui.common.Shareable;
import skewlab.ui.common.Threads;

/** One export being set up. What is copied or saved is the very bytes that were previewed. */
final class ExportViewModel {
  /** The bytes, and the pictures that show them where they are not text to read. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Made(
      Exports.Format format, byte[] bytes, List<byte[]> pictures, String text, String name) {}

  private static final int MOST_PREVIEWED_CHARS = 200_000;

  final ObservableList<Shareable.Offer> offers = FXCollections.observableArrayList();
  final ObjectProperty<Shareable.@Nullable Offer> offer = new SimpleObjectProperty<>();
  final ObjectProperty<Exports.Format> format = new SimpleObjectProperty<>(Exports.Format.PNG);
  final StringProperty caption = new SimpleStringProperty("");
  final ObjectProperty<@Nullable Made> made = new SimpleObjectProperty<>();
  final StringProperty outcome = new SimpleStringProperty("");
  final Activity making;
  final Activity saving;

  private final Desktop desktop;
  private int position;

  ExportViewModel(Threads threads, Desktop desktop) {
    this.desktop = desktop;
    making = new Activity(threads);
    saving = new Activity(threads);
    offer.subscribe(this::make);
    format.subscribe(this::make);
    caption.subscribe(this::make);
  }

  /** The screen's own offers, and then its charts as they are showing. */
  void offer(List<Shareable.Offer> own, List<Panel> charts) {
    List<Shareable.Offer> all = new ArrayList<>(own);
    if (!own.isEmpty()) {
      Supplier<Sheet> main = () -> own.get(0).sheets().get().get(0);
      all.add(
          new Shareable.Offer(
              "The screen, with all its charts", () -> List.of(main.get().showing(charts))));
      charts.forEach(
          chart ->
              all.add(
                  new Shareable.Offer(
                      "One chart: " + chart.headline(), () -> List.of(main.get().only(chart)))));
    }
    // The choice lasts through a moment in which the screen is empty.
    position = offers.isEmpty() ? position : Math.max(0, offers.indexOf(offer.get()));
    offer.set(null);
    offers.setAll(all);
    offer.set(all.isEmpty() ? null : all.get(position < all.size() ? position : 0));
  }

  void copy() {
    Made ready = requireNonNull(made.get());
    if (ready.format() == Exports.Format.PNG) {
      desktop.copyPicture(ready.bytes());
    } else {
      desktop.copy(new String(ready.bytes(), UTF_8));
    }
    outcome.set("Copied.");
  }

  void save() {
    Made ready = requireNonNull(made.get());
    desktop
        .chooseFileToSave(
            "Save as " + ready.format().label(), ready.name() + ready.format().extension())
        .ifPresent(
            file ->
                saving.start(
                    "Saving",
                    progress -> {
                      SafeFiles.write(file, ready.bytes());
                      return file;
                    },
                    saved -> outcome.set("Saved as " + saved.getFileName() + ".")));
  }

  private void make() {
    Shareable.Offer chosen = offer.get();
    Exports.Format wanted = format.get();
    String words = caption.get();
    outcome.set("");
    making.cancel();
    if (chosen == null) {
      made.set(null);
      return;
    }
    boolean ticket = wanted.isPicture() && chosen.equals(offers.get(0));
    making.start(
        "Composing",
        progress -> {
          List<Sheet> sheets = new ArrayList<>(chosen.sheets().get());
          sheets.set(0, (ticket ? sheets.get(0).forTicket() : sheets.get(0)).captioned(words));
          return make(sheets, wanted);
        },
        made::set);
  }

  private static Made make(List<Sheet> sheets, Exports.Format format) {
    byte[] bytes = Exports.write(sheets, format);
    String name =
        sheets.get(0).context().split(" · ", -1)[0].replaceAll("[^\\p{L}\\d_]+", "-") + "-skew";
    if (format == Exports.Format.PNG) {
      return new Made(format, bytes, List.of(bytes), "", name);
    }
    // An SVG has the PNG's shapes, and a page has the pictures' charts and the Markdown's text.
    List<byte[]> pictures =
        (format == Exports.Format.SVG
                ? sheets.stream().limit(1)
                : format == Exports.Format.HTML ? sheets.stream() : Stream.<Sheet>empty())
            .map(sheet -> Exports.write(List.of(sheet), Exports.Format.PNG))
            .toList();
    String text =
        format == Exports.Format.SVG
            ? ""
            : new String(
                format == Exports.Format.HTML
                    ? Exports.write(sheets, Exports.Format.MARKDOWN)
                    : bytes,
                UTF_8);
    return new Made(
        format,
        bytes,
        pictures,
        text.length() <= MOST_PREVIEWED_CHARS
            ? text
            : text.substring(0, text.lastIndexOf('\n', MOST_PREVIEWED_CHARS))
                + "\n… and "
                + Units.counted(text.substring(MOST_PREVIEWED_CHARS).lines().count(), "more line")
                + " like these",
        name);
  }
}
