package skewlab.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;
import skewlab.compare.Comparison;
import skewlab.compare.StagePair;
import skewlab.diagnosis.AqeReason;
import skewlab.diagnosis.Diagnosis;
import skewlab.diagnosis.Finding;
import skewlab.diagnosis.KeyHint;
import skewlab.diagnosis.ShuffleContext;
import skewlab.diagnosis.StageDiagnosis;
import skewlab.diagnosis.Suspect;
import skewlab.diagnosis.TimeLost;
import skewlab.run.Application;
import skewlab.run.Quantiles;
import skewlab.run.Stage;
import skewlab.run.TaskField;
import skewlab.run.TaskState;
import skewlab.run.Tasks;

/** A diagnosis as JSON. docs/verdicts.md describes the fields. */
final class ReportJson {
  private final JsonGenerator json;

  private ReportJson(JsonGenerator json) {
    this.json = json;
  }

  static void write(Diagnosis diagnosis, Writer out) throws IOException {
    write(out, writer -> writer.report(diagnosis));
  }

  static void write(Comparison comparison, Writer out) throws IOException {
    write(out, writer -> writer.compare(comparison));
  }

  private static void write(Writer out, IOConsumer<ReportJson> content) throws IOException {
    JsonFactory factory =
        JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    try (JsonGenerator json = factory.createGenerator(out).useDefaultPrettyPrinter()) {
      content.accept(new ReportJson(json));
    }
    out.write('\n');
  }

  private void report(Diagnosis diagnosis) throws IOException {
    Application application = diagnosis.run().application();
    json.writeStartObject();
    json.writeObjectFieldStart("application");
    json.writeStringField("id", application.id());
    json.writeStringField("name", application.name());
    json.writeStringField("sparkVersion", application.sparkVersion());
    json.writeBooleanField("complete", application.complete());
    json.writeEndObject();
    strings("warnings", diagnosis.run().warnings());
    json.writeArrayFieldStart("stages");
    // Naming a stage walks its plan, which is most of the work, and each keeps its name.
    diagnosis.stages().parallelStream().forEach(StageDiagnosis::operation);
    for (StageDiagnosis stage : diagnosis.stages()) {
      stage(stage);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void compare(Comparison comparison) throws IOException {
    json.writeStartObject();
    json.writeArrayFieldStart("stages");
    for (StagePair pair : comparison.pairs()) {
      json.writeStartObject();
      json.writeStringField("headline", pair.headline());
      strings("cautions", pair.cautions());
      strings("planChanges", pair.planChanges());
      strings("settingChanges", pair.settingChanges());
      json.writeFieldName("before");
      stage(pair.before());
      json.writeFieldName("after");
      stage(pair.after());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void stage(@Nullable StageDiagnosis stage) throws IOException {
    if (stage == null) {
      json.writeNull();
      return;
    }
    json.writeStartObject();
    figures(stage);
    finding(stage);
    json.writeEndObject();
  }

  private void figures(StageDiagnosis diagnosis) throws IOException {
    Stage stage = diagnosis.stage();
    Tasks tasks = stage.tasks();
    json.writeNumberField("id", stage.id());
    json.writeNumberField("attempt", stage.attempt());
    json.writeStringField("name", diagnosis.operation().title());
    json.writeStringField("query", stage.query() == null ? null : stage.query().label());
    json.writeStringField("status", stage.status().name().toLowerCase(Locale.ROOT));
    json.writeNumberField("durationMs", diagnosis.partitions().stageMillis());
    json.writeNumberField("succeededTasks", tasks.count(TaskState.SUCCEEDED));
    json.writeNumberField("runningTasks", tasks.count(TaskState.RUNNING));
    json.writeNumberField("failedTasks", tasks.count(TaskState.FAILED));
    summary("runTimeMs", tasks, TaskField.RUN_TIME);
    summary("shuffleReadBytes", tasks, TaskField.SHUFFLE_READ_BYTES);
  }

  private void summary(String name, Tasks tasks, TaskField field) throws IOException {
    if (tasks.rows(tasks::isMeasured).length == 0) {
      json.writeNullField(name);
      return;
    }
    Quantiles quantiles = Quantiles.of(tasks, field);
    json.writeObjectFieldStart(name);
    json.writeNumberField("median", quantiles.median());
    json.writeNumberField("max", quantiles.max());
    json.writeEndObject();
  }

  private void finding(StageDiagnosis stage) throws IOException {
    Finding finding = stage.finding();
    json.writeStringField("verdict", finding.verdict().id());
    json.writeStringField("headline", finding.headline());
    json.writeStringField("certainty", finding.certainty().label().toLowerCase(Locale.ROOT));
    strings("evidence", finding.evidence());
    json.writeStringField("threshold", finding.threshold());
    json.writeStringField("nextStep", finding.nextStep());
    json.writeObjectField(
        "estimatedTimeLostMs", stage.timeLost().map(TimeLost::millis).orElse(null));
    json.writeStringField("operator", stage.operation().operator());
    strings("keys", stage.operation().keys());
    Optional<KeyHint> hint = stage.keyHint();
    strings(
        "suspectKeys",
        hint.map(KeyHint::suspects).orElse(List.of()).stream().map(Suspect::label).toList());
    json.writeStringField(
        "confirmingQuery",
        hint.flatMap(any -> stage.shuffleContext())
            .map(ShuffleContext::confirmingQuery)
            .orElse(null));
    List<AqeReason> aqe = stage.aqe();
    json.writeStringField("aqe", aqe.isEmpty() ? null : aqe.get(0).kind().id());
    strings(
        "notes", stage.notes().stream().map(note -> note.title() + ". " + note.text()).toList());
  }

  private void strings(String name, List<String> values) throws IOException {
    json.writeArrayFieldStart(name);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }
}
