package skewlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import skewlab.spark.SharedSpark;
import skewlab.spark.SparkHub;

/** What a command printed, and its exit code. */
record Answer(int exitCode, String out, String err) {
  static Answer of(String... arguments) {
    return on(SharedSpark.LOCAL, List.of(arguments));
  }

  static Answer on(SparkHub spark, List<String> arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exitCode = SkewlabCommand.run(spark, out, err, arguments.toArray(String[]::new));
    return new Answer(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  JsonNode json() throws IOException {
    assertThat(exitCode).as(err).isZero();
    return new ObjectMapper().readTree(out);
  }
}
