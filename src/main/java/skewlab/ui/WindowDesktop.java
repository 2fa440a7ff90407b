package skewlab.ui;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import skewlab.ui.common.Desktop;

/** The real desktop: dialogs over the window, and the system clipboard. */
final class WindowDesktop implements Desktop {
  private final Window owner;
  private @Nullable File lastFolder;

  WindowDesktop(Window owner) {
    this.owner = owner;
  }

  @Override
  public Optional<Path> chooseFile(String title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(startFolder());
    return remembered(chooser.showOpenDialog(owner));
  }

  @Override
  public Optional<Path> chooseFolder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(startFolder());
    return remembered(chooser.showDialog(owner));
  }

  @Override
  public void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }

  @Override
  public Optional<Path> chooseFileToSave(String title, String suggestedName) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(startFolder());
    chooser.setInitialFileName(suggestedName.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-"));
    return remembered(chooser.showSaveDialog(owner));
  }

  @Override
  public void copyPicture(byte[] png) {
    Clipboard.getSystemClipboard()
        .setContent(Map.of(DataFormat.IMAGE, new Image(new ByteArrayInputStream(png))));
  }

  private @Nullable File startFolder() {
    return lastFolder != null && lastFolder.isDirectory() ? lastFolder : null;
  }

  private Optional<Path> remembered(@Nullable File chosen) {
    if (chosen != null) {
      lastFolder = chosen.getParentFile();
    }
    return Optional.ofNullable(chosen).map(File::toPath);
  }
}
