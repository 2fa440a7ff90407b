package skewlab.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import skewlab.base.BadInputException;
import skewlab.base.Certainty;
import skewlab.diagnosis.Diagnosis;
import skewlab.fixes.Fix;
import skewlab.fixes.FixPlan;
import skewlab.fixes.LabState;
import skewlab.fixes.Preview;
import skewlab.keys.CountsTable;
import skewlab.keys.KeyProfile;

class InvestigationFileTest {
  @TempDir Path folder;

  @Test
  void aFileOfVersionOneOpensWhole() {
    Investigation opened =
        InvestigationFile.open(Path.of("src/test/resources/skewlab/workspace/version-1.skewlab"));

    LabState lab = opened.lab();
    assertThat(opened.notes()).isEqualTo("Guests have no customer id.\nZürich is next.");
    assertThat(
            Diagnosis.of(opened.run().toRun())
                .labelled(opened.stage())
                .orElseThrow()
                .finding()
                .headline())
        .contains("69× the median");
    assertThat(lab.pinned()).extracting(FixPlan::fixes).containsExactly(Set.of(Fix.SALT));
    Preview preview =
        Preview.of(
            lab.scenario().profile(),
            lab.scenario().job().withPartitions(500),
            lab.plan().with(lab.plan().salting().withCount(64)));
    assertThat(preview.certainty()).isEqualTo(Certainty.EXACT);
    assertThat(preview.after().total()).isEqualTo(40_000);
    assertThat(opened.compared().runs()).hasSize(2);
  }

  @Test
  void aNewerFileAndADamagedOneAreToldApart() throws IOException {
    Path newer = folder.resolve("newer.skewlab");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(newer))) {
      out.write("{\"skewlab_investigation\":2,\"anything\":[".getBytes(UTF_8));
    }
    byte[] whole =
        Files.readAllBytes(Path.of("src/test/resources/skewlab/workspace/version-1.skewlab"));
    Path cut = Files.write(folder.resolve("cut.skewlab"), Arrays.copyOf(whole, whole.length / 2));

    assertThatThrownBy(() -> InvestigationFile.open(newer)).hasMessageContaining("newer Skewlab");
    assertThatThrownBy(() -> InvestigationFile.open(cut))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("damaged");
  }

  @Test
  void keepsAProfileThatTheLabHasMovedOnFrom() {
    KeyProfile keys = CountsTable.parse("k,count\nNULL,7\n'a,3").withTotal(20).toProfile("string");
    Path file = folder.resolve("keys.skewlab");

    InvestigationFile.save(
        new Investigation("", null, "", keys, null, Investigation.Compared.NOTHING), file);

    assertThat(InvestigationFile.open(file).keys()).isEqualTo(keys);
  }

  @Test
  void aFailedSaveLeavesWhatWasThere() throws IOException {
    Path inTheWay = Files.createDirectory(folder.resolve("a.skewlab"));
    Path old = Files.writeString(inTheWay.resolve("old"), "kept");

    assertThatThrownBy(
            () ->
                InvestigationFile.save(
                    new Investigation(
                        "notes", null, "", null, null, Investigation.Compared.NOTHING),
                    inTheWay))
        .hasMessageContaining("could not be saved");

    assertThat(old).hasContent("kept");
    assertThat(folder.toFile().list()).containsExactly("a.skewlab");
  }
}
