package skewlab.learn;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import skewlab.base.BadInputException;
import skewlab.base.Resources;
import skewlab.base.Units;

/** A lesson as it is written: one of the course's, the sandbox, or a trainer's own. */
public final class LessonFile {
  private static final long MOST_BYTES = 1 << 20;

  private final YamlValue yaml;
  private final Path folder;

  private LessonFile(String name, String text, Path folder) {
    yaml = YamlValue.parse(name, text);
    this.folder = folder;
  }

  /** The built-in lessons, in order. */
  public static List<LessonFile> course() {
    return resource("course.txt").lines().map(LessonFile::bundled).toList();
  }

  public static LessonFile sandbox() {
    return bundled("sandbox.yaml");
  }

  public static LessonFile at(Path path) {
    String name = String.valueOf(path.getFileName());
    try {
      if (!Files.isRegularFile(path) || Files.size(path) > MOST_BYTES) {
        throw new BadInputException(
            name
                + " is not a lesson, which is one YAML file of up to "
                + Units.bytes((double) MOST_BYTES)
                + ".");
      }
      return new LessonFile(name, Files.readString(path), path.toAbsolutePath().resolveSibling(""));
    } catch (CharacterCodingException notText) {
      throw new BadInputException(
          name + " is not a lesson, which is text in UTF-8. Open an event log on Diagnose.",
          notText);
    } catch (IOException unreadable) {
      throw new BadInputException(name + " cannot be read: " + unreadable, unreadable);
    }
  }

  public Lesson.Cover cover() {
    return LessonReader.cover(yaml);
  }

  /**
   * Computes every figure in the lesson's text.
   *
   * @throws BadInputException naming the line and field of the first mistake
   */
  public Lesson read() {
    return new LessonReader(yaml, folder).read();
  }

  private static LessonFile bundled(String name) {
    return new LessonFile(name, resource(name), Path.of(""));
  }

  private static String resource(String name) {
    return Resources.text("learn/" + name);
  }
}
