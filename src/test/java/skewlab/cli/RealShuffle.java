package skewlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import skewlab.spark.SparkHub;

/** Rows per partition that were recorded from a real shuffle, before and after a fix. */
record RealShuffle(JsonNode recorded) {
  static List<RealShuffle> all() throws IOException {
    String lines = IOUtils.resourceToString("/skewlab/cli/real-shuffles.jsonl", UTF_8);
    return new ObjectMapper()
        .readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll().stream()
            .map(RealShuffle::new)
            .toList();
  }

  /** The options that name its data and key. */
  List<String> source() {
    List<String> arguments = new ArrayList<>(List.of("--sql", recorded.get("sql").asText()));
    recorded.get("keys").forEach(key -> arguments.add("--key=" + key.asText()));
    return arguments;
  }

  void assertPreviewedExactly(SparkHub spark, List<String> source) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("preview", "--json", "--partitions=" + recorded.get("partitions")));
    arguments.addAll(source);
    recorded.path("hot").forEach(value -> arguments.addAll(List.of("--hot", value.asText())));
    Map.of(
            "salts",
            "--salts=",
            "saltBy",
            "--salt-by=",
            "dropNulls",
            "--drop-nulls=",
            "hotNull",
            "--hot-null=")
        .forEach(
            (field, option) ->
                Optional.ofNullable(recorded.get(field))
                    .ifPresent(value -> arguments.add(option + value.asText())));

    JsonNode preview = Answer.on(spark, arguments).json();

    assertThat(preview.get("before")).isEqualTo(recorded.get("before"));
    assertThat(preview.get("after")).isEqualTo(recorded.get("after"));
    assertThat(preview.get("exact").asBoolean()).isTrue();
  }

  @Override
  public String toString() {
    return recorded.get("name").asText();
  }
}
