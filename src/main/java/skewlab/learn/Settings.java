package skewlab.learn;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import skewlab.base.BadInputException;

/** Values for some settings: all that an experiment runs on, or what a control's option changes. */
public record Settings(Map<Setting<?>, Object> values) {
  static final Settings NONE = new Settings(Map.of());

  static Settings usual() {
    Map<Setting<?>, Object> values = new HashMap<>();
    Setting.all()
        .forEach(setting -> setting.usual().ifPresent(value -> values.put(setting, value)));
    return new Settings(values);
  }

  static Settings of(Setting<?> setting, String text) {
    return new Settings(Map.of(setting, setting.parse(text)));
  }

  @SuppressWarnings("unchecked") // Every value was parsed by, or typed for, its own setting.
  <T> Optional<T> find(Setting<T> setting) {
    return Optional.ofNullable((T) values.get(setting));
  }

  <T> T get(Setting<T> setting) {
    return find(setting)
        .orElseThrow(() -> new BadInputException("This needs the setting " + setting.name() + "."));
  }

  <T> Settings with(Setting<T> setting, T value) {
    return plus(new Settings(Map.of(setting, value)));
  }

  Settings plus(Settings changes) {
    Map<Setting<?>, Object> merged = new HashMap<>(values);
    merged.putAll(changes.values);
    return new Settings(merged);
  }

  boolean includes(Settings part) {
    return values.entrySet().containsAll(part.values.entrySet());
  }
}
