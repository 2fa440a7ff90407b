package skewlab.learn;

import java.util.List;
import java.util.Map;
import skewlab.base.BadInputException;

/** Reads settings, and the controls that change them. */
final class ControlReader {
  private static final int MOST_BUTTONS_FOR_NUMBERS = 2;

  private ControlReader() {}

  static Settings settings(YamlValue fields) {
    Settings settings = Settings.NONE;
    for (Map.Entry<String, YamlValue> field : fields.fields().entrySet()) {
      settings =
          settings.plus(
              field.getValue().as(text -> Settings.of(Setting.named(field.getKey()), text)));
    }
    return settings;
  }

  static Control control(YamlValue control) {
    if (control.isText()) {
      return control.as(name -> onOff(Setting.named(name)));
    }
    if (control.find("options").isPresent()) {
      control.allowing("label", "options");
      return checked(
          control,
          new Control(
              control.get("label").text(),
              Control.Kind.BUTTONS,
              control.get("options").fields().entrySet().stream()
                  .map(option -> new Control.Option(option.getKey(), settings(option.getValue())))
                  .toList()));
    }
    if (control.fields().size() != 1) {
      throw control.mistake(
          "A control is a switch's name, one setting with its values, or a label with options.");
    }
    String name = control.fields().keySet().iterator().next();
    Setting<?> setting = control.blamedFor(() -> Setting.named(name));
    List<Control.Option> options =
        control.get(name).items().stream()
            .map(value -> value.as(text -> option(setting, text)))
            .toList();
    boolean numbers = options.get(0).changes().get(setting) instanceof Number;
    return checked(
        control,
        new Control(
            setting.label(),
            numbers && options.size() > MOST_BUTTONS_FOR_NUMBERS
                ? Control.Kind.SLIDER
                : Control.Kind.BUTTONS,
            options));
  }

  private static Control onOff(Setting<?> setting) {
    if (setting.usual().filter(Boolean.class::isInstance).isEmpty()) {
      throw new BadInputException(
          setting.name()
              + " is not a switch. List its values, as in "
              + setting.name()
              + ": [a, b].");
    }
    return new Control(
        setting.label(),
        Control.Kind.SWITCH,
        List.of(option(setting, "off"), option(setting, "on")));
  }

  private static Control.Option option(Setting<?> setting, String text) {
    Settings changes = Settings.of(setting, text);
    return new Control.Option(setting.format(changes), changes);
  }

  private static Control checked(YamlValue source, Control control) {
    if (control.options().size() < 2) {
      throw source.mistake("A control needs at least two options.");
    }
    return control;
  }
}
