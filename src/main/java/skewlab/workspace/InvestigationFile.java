package skewlab.workspace;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import skewlab.base.BadInputException;
import skewlab.base.SafeFiles;
import skewlab.keys.ProfileReader;
import skewlab.keys.ProfileWriter;
import skewlab.run.SavedRun;

/** Saves and opens a .skewlab file: gzipped JSON with a version. docs/files.md has the format. */
public final class InvestigationFile {
  public static final String EXTENSION = ".skewlab";

  private static final int VERSION = 1;
  private static final String MARK = "skewlab_investigation";
  private static final long MOST_UNPACKED_BYTES = 1L << 30;

  /** Apart, because asking whether a file is named as one must not load Jackson's mapper. */
  private static final class Json {
    static final ObjectMapper MAPPER =
        JsonMapper.builder(
                JsonFactory.builder()
                    .streamReadConstraints(
                        StreamReadConstraints.builder()
                            .maxDocumentLength(MOST_UNPACKED_BYTES)
                            .build())
                    .build())
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();
  }

  /** The version comes first, so that a newer file is known as that whatever follows. */
  @JsonPropertyOrder(MARK)
  record Contents(
      @JsonProperty(MARK) int version,
      String notes,
      @Nullable SavedRun run,
      String stage,
      @Nullable JsonNode keys,
      @Nullable SavedLab lab,
      List<SavedRun> comparedRuns,
      List<JsonNode> comparedProfiles,
      Map<String, String> pairs) {}

  private InvestigationFile() {}

  public static boolean isNamedAsOne(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /** With the extension by which it is known, which not every system's dialog adds. */
  public static Path named(Path chosen) {
    Path file = chosen;
    for (int n = 1; !isNamedAsOne(file) || (!file.equals(chosen) && Files.exists(file)); n++) {
      file = chosen.resolveSibling(chosen.getFileName() + (n == 1 ? "" : "-" + n) + EXTENSION);
    }
    return file;
  }

  public static void save(Investigation investigation, Path file) {
    Contents contents =
        new Contents(
            VERSION,
            investigation.notes(),
            investigation.run(),
            investigation.stage(),
            investigation.keys() == null
                ? null
                : ProfileWriter.toJson(investigation.keys(), investigation.keys().partitions()),
            investigation.lab() == null ? null : SavedLab.of(investigation.lab()),
            investigation.compared().runs(),
            investigation.compared().profiles().stream()
                .<JsonNode>map(profile -> ProfileWriter.toJson(profile, profile.partitions()))
                .toList(),
            investigation.compared().pairs());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      Json.MAPPER.writeValue(new GZIPOutputStream(bytes), contents);
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    SafeFiles.write(file, bytes.toByteArray());
  }

  public static Investigation open(Path file) {
    try {
      if (version(file) > VERSION) {
        throw new BadInputException(
            file + " was saved by a newer Skewlab. Update Skewlab to open it.");
      }
      Contents contents;
      try (InputStream bytes = unpacked(file)) {
        contents = Json.MAPPER.readValue(bytes, Contents.class);
      }
      return new Investigation(
          requireNonNull(contents.notes),
          contents.run,
          requireNonNull(contents.stage),
          contents.keys == null || contents.keys.isNull()
              ? null
              : ProfileReader.read(contents.keys),
          contents.lab == null ? null : contents.lab.restore(),
          new Investigation.Compared(
              List.copyOf(contents.comparedRuns),
              contents.comparedProfiles.stream().map(ProfileReader::read).toList(),
              requireNonNull(contents.pairs)));
    } catch (NoSuchFileException missing) {
      throw new BadInputException("There is no file at " + file + ".", missing);
    } catch (BadInputException explained) {
      throw explained;
    } catch (IOException | RuntimeException unusable) {
      throw damaged(file, unusable);
    }
  }

  public static BadInputException damaged(Path file, Exception cause) {
    return new BadInputException(
        file
            + " is damaged, or is not a Skewlab investigation: "
            + String.valueOf(cause.getMessage()).lines().findFirst().orElse(""),
        cause);
  }

  private static int version(Path file) throws IOException {
    try (InputStream bytes = unpacked(file);
        JsonParser json = Json.MAPPER.createParser(bytes)) {
      if (json.nextToken() != JsonToken.START_OBJECT || !MARK.equals(json.nextFieldName())) {
        throw new IOException("it does not start with a version");
      }
      return json.nextIntValue(Integer.MAX_VALUE);
    }
  }

  private static InputStream unpacked(Path file) throws IOException {
    InputStream bytes = Files.newInputStream(file);
    try {
      return new GZIPInputStream(bytes);
    } catch (IOException notGzip) {
      bytes.close();
      throw notGzip;
    }
  }
}
