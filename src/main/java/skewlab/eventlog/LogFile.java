package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A file on disk or inside a zip.
 *
 * @param path where it lies within what the user opened, with / between folders
 * @param entry its name inside {@code file}, if that is a zip
 */
record LogFile(String path, long bytes, long modifiedMillis, Path file, @Nullable String entry) {
  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  String folder() {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  /** Its bytes as stored, still in their codec. */
  InputStream open() throws IOException {
    if (entry == null) {
      return Files.newInputStream(file);
    }
    ZipFile zip = openZip(file);
    ZipEntry found = zip.getEntry(entry);
    if (found == null) {
      zip.close();
      throw new NoSuchFileException(path);
    }
    return new FilterInputStream(zip.getInputStream(found)) {
      @Override
      public void close() throws IOException {
        zip.close();
      }
    };
  }

  /** Latin-1 accepts any name. It applies only to those that the zip does not mark as UTF-8. */
  static ZipFile openZip(Path zip) throws IOException {
    return new ZipFile(zip.toFile(), ISO_8859_1);
  }
}
