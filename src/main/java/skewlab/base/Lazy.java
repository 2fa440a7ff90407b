package skewlab.base;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out on first need, once, on whichever thread asks. */
public final class Lazy<T> implements Supplier<T> {
  private final Supplier<T> work;
  private @Nullable T value;

  public Lazy(Supplier<T> work) {
    this.work = work;
  }

  @Override
  public synchronized T get() {
    if (value == null) {
      value = work.get();
    }
    return value;
  }
}
