package skewlab.spark.worker;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Hadoop's {@code file:} system in Java alone. Its own asks native code or a shell command for
 * permissions, which on Windows needs winutils, and few laptops have that.
 */
public final class PlainFileSystem extends RawLocalFileSystem {
  @Override
  public String getScheme() {
    return "file";
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    File file = pathToFile(path);
    if (!file.exists()) {
      throw new FileNotFoundException("File " + path + " does not exist");
    }
    BasicFileAttributes facts = Files.readAttributes(file.toPath(), BasicFileAttributes.class);
    return new FileStatus(
        facts.size(),
        facts.isDirectory(),
        1,
        getDefaultBlockSize(path),
        facts.lastModifiedTime().toMillis(),
        makeQualified(path));
  }

  @Override
  public FileStatus getFileLinkStatus(Path path) throws IOException {
    return getFileStatus(path);
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    FileStatus status = getFileStatus(path);
    if (!status.isDirectory()) {
      return new FileStatus[] {status};
    }
    List<FileStatus> children = new ArrayList<>();
    try (var entries = Files.newDirectoryStream(pathToFile(path).toPath(), Files::exists)) {
      for (var entry : entries) {
        // In three parts, so that a colon in a name is not taken for a scheme's.
        children.add(
            getFileStatus(new Path(path, new Path(null, null, "./" + entry.getFileName()))));
      }
    }
    return children.toArray(FileStatus[]::new);
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {
    // Only scratch files are written, in a folder that is the user's alone.
  }
}
