package skewlab.base;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** Reads and writes the user's small files, with failures as messages. */
public final class SafeFiles {
  private static final long MOST_TEXT_BYTES = 64L << 20;

  private SafeFiles() {}

  public static String readText(Path file) {
    try {
      if (Files.size(file) > MOST_TEXT_BYTES) {
        throw new BadInputException(
            file + " is over 64 MiB, which no table of keys, profile or investigation is.");
      }
      return Files.readString(file);
    } catch (NoSuchFileException missing) {
      throw new BadInputException("There is no file at " + file + ".", missing);
    } catch (CharacterCodingException otherEncoding) {
      throw new BadInputException(file + " is not UTF-8 text. Save it as UTF-8.", otherEncoding);
    } catch (IOException unreadable) {
      throw new BadInputException(file + " cannot be read: " + unreadable.getMessage(), unreadable);
    }
  }

  /** Writes beside the file and then renames, so that a failure leaves the old file whole. */
  public static void write(Path file, byte[] bytes) {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.write(
          draft,
          bytes,
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.WRITE,
          StandardOpenOption.SYNC);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException failed) {
      FileUtils.deleteQuietly(draft.toFile());
      String cause =
          failed instanceof NoSuchFileException
              ? "its folder does not exist"
              : failed instanceof AccessDeniedException
                  ? "permission is denied"
                  : failed instanceof FileSystemException system
                      ? system.getReason()
                      : failed.getMessage();
      throw new BadInputException(file + " could not be saved: " + cause + ".", failed);
    }
  }
}
