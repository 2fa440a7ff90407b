package skewlab.recipes;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import skewlab.base.Progress;
import skewlab.spark.SharedSpark;

/** Runs the SQL that users copy on real Spark. */
class SqlCodeTest {
  @BeforeAll
  static void createTables() {
    RecipeCases.TABLES.forEach(
        (name, query) -> SharedSpark.execute("CREATE TEMP VIEW " + name + " AS " + query));
  }

  @AfterAll
  static void dropTables() {
    RecipeCases.TABLES.keySet().forEach(name -> SharedSpark.execute("DROP VIEW " + name));
  }

  @ParameterizedTest
  @MethodSource("skewlab.recipes.RecipeCases#all")
  void givesTheOriginalsResult(RecipeCases.Case each) {
    Map<String, String> plain =
        Map.of(
            "spark.sql.autoBroadcastJoinThreshold",
            "-1",
            "spark.sql.adaptive.enabled",
            "false",
            "spark.sql.codegen.wholeStage",
            "false");
    Map<String, String> settings = new HashMap<>(plain);
    String script = each.recipe().code(Language.SQL);
    Matcher setting = Pattern.compile("(?m)^SET (\\S+) = (.*);\\n").matcher(script);
    setting.results().forEach(found -> settings.put(found.group(1), found.group(2)));
    String statement = setting.replaceAll("").strip();
    boolean writes = statement.startsWith("CREATE TABLE");
    if (writes) {
      SharedSpark.execute("DROP TABLE IF EXISTS result");
      SharedSpark.execute(statement);
    }

    Trial.Outcome outcome =
        SharedSpark.SPARK.run(
            new Trial(
                List.of(),
                new Trial.Query(plain, each.query()),
                new Trial.Query(settings, writes ? "FROM result" : statement)),
            Progress.IGNORED);

    assertThat(outcome.sameResult()).as("%s%n%s", outcome, script).isTrue();
    // One null in the subquery rightly empties a NOT IN.
    assertThat(outcome.fixed().resultRows() > 0)
        .isEqualTo(!each.name().equals("not-in with broadcast"));
  }

  @Test
  void highlightingKeepsEveryCharacter() {
    for (RecipeCases.Case each : RecipeCases.all()) {
      for (Language language : Language.values()) {
        String code = each.recipe().code(language);
        assertThat(
                CodeTokens.of(code, language).stream()
                    .map(CodeTokens.Token::text)
                    .collect(joining()))
            .isEqualTo(code);
      }
    }
  }
}
