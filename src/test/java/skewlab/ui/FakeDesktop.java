package skewlab.ui;

import java.nio.file.Path;
import java.util.Optional;
import skewlab.ui.common.Desktop;

/** Stands in for the system's dialogs and clipboard, which a headless window lacks. */
public final class FakeDesktop implements Desktop {
  public volatile Path chosen;
  public volatile String copied;
  public volatile byte[] picture;

  @Override
  public Optional<Path> chooseFile(String title) {
    return Optional.ofNullable(chosen);
  }

  @Override
  public Optional<Path> chooseFolder(String title) {
    return Optional.ofNullable(chosen);
  }

  @Override
  public void copy(String text) {
    copied = text;
  }

  @Override
  public Optional<Path> chooseFileToSave(String title, String suggestedName) {
    return Optional.ofNullable(chosen);
  }

  @Override
  public void copyPicture(byte[] png) {
    picture = png;
  }
}
