package skewlab.eventlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import skewlab.base.BadInputException;
import skewlab.base.Units;

/** Lists the files in what the user opened, looking inside zips. */
final class FileListing {
  private static final Pattern HIDDEN = Pattern.compile("(^|/)(\\.[^./]|__MACOSX/)");

  private final List<LogFile> files = new ArrayList<>();

  private FileListing() {}

  static List<LogFile> of(Path opened) throws IOException {
    FileListing listing = new FileListing();
    Path real = opened.toRealPath();
    String name = nameOf(opened);
    if (Files.isDirectory(real)) {
      listing.addFolder(real, name);
    } else if (!Files.isRegularFile(real)) {
      throw new BadInputException(name + " is a pipe or a device. Save the log to a file first.");
    } else if (isZip(real)) {
      listing.addZip(real, name);
    } else {
      listing.addFile(real, name);
    }
    return listing.files;
  }

  static String nameOf(Path path) {
    return String.valueOf(
        requireNonNullElse(path.toAbsolutePath().normalize().getFileName(), path));
  }

  private void addFolder(Path folder, String name) throws IOException {
    Files.walkFileTree(
        folder,
        Set.of(),
        Limits.FOLDER_DEPTH,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            String inner = folder.relativize(file).toString().replace('\\', '/');
            if (!HIDDEN.matcher(inner).find() && Files.isRegularFile(file)) {
              addFileOrZip(file, name + "/" + inner);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            if (file.equals(folder)) {
              throw failure;
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private void addFileOrZip(Path file, String path) throws IOException {
    try {
      if (path.endsWith(".zip") && isZip(file)) {
        addZip(file, path);
        return;
      }
    } catch (IOException unreadable) {
      // Listed as a plain file below, so that one bad zip does not hide the logs beside it.
    }
    addFile(file, path);
  }

  private void addFile(Path file, String path) throws IOException {
    add(
        new LogFile(
            path, Files.size(file), Files.getLastModifiedTime(file).toMillis(), file, null));
  }

  private void addZip(Path file, String path) throws IOException {
    try (ZipFile zip = LogFile.openZip(file)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String inner = entry.getName().replace('\\', '/');
        if (!inner.endsWith("/") && !HIDDEN.matcher(inner).find()) {
          add(
              new LogFile(
                  path + "/" + inner,
                  entry.getCompressedSize(),
                  entry.getTime(),
                  file,
                  entry.getName()));
        }
      }
    } catch (ZipException | IllegalArgumentException damaged) {
      throw new IOException("the zip is cut off, damaged or encrypted", damaged);
    }
  }

  private void add(LogFile file) {
    LogReader.stopIfCancelled();
    if (files.size() == Limits.FILES) {
      throw new BadInputException(
          "There are more than "
              + Units.whole(Limits.FILES)
              + " files here. Open the application's own log or folder.");
    }
    files.add(file);
  }

  private static boolean isZip(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(4), ISO_8859_1);
      return start.equals("PK\3\4") || start.equals("PK\5\6");
    }
  }
}
