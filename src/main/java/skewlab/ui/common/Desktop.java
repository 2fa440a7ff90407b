package skewlab.ui.common;

import java.nio.file.Path;
import java.util.Optional;

/** What view models need from the desktop around them. */
public interface Desktop {
  Optional<Path> chooseFile(String title);

  Optional<Path> chooseFolder(String title);

  Optional<Path> chooseFileToSave(String title, String suggestedName);

  void copy(String text);

  void copyPicture(byte[] png);
}
