package skewlab.ui.common;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import skewlab.base.Aliases;
import skewlab.export.Sheet;

/** A screen whose content can go on a ticket. */
public interface Shareable {
  /** Something to export. Its sheets are made away from the UI thread, from what cannot change. */
  record Offer(String name, Supplier<List<Sheet>> sheets) {}

  /** What is showing comes first. None if the screen is empty. */
  List<Offer> offers();

  /** Shows aliases in place of private values from now on, or with null, the values. */
  void hideValues(@Nullable Aliases aliases);
}
