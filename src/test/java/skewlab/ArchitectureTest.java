package skewlab;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Each may use those before it. */
  private static final List<String> LAYERS =
      List.of(
          "base",
          "shuffle",
          "run",
          "eventlog",
          "live",
          "diagnosis",
          "keys",
          "fixes",
          "recipes",
          "spark",
          "compare",
          "chart",
          "learn",
          "workspace",
          "export",
          "ui",
          "cli");

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("skewlab");

  @Test
  void packagesDependOneWay() {
    classes()
        .should()
        .resideInAnyPackage(
            Stream.concat(Stream.of("skewlab"), Stream.of(packages(LAYERS))).toArray(String[]::new))
        .because("a new package needs its place in the order")
        .check(MAIN);
    for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(layer, layer + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(layer + 1, LAYERS.size())))
          .allowEmptyShould(true)
          .because("a part should be understood and tested without those built on it")
          .check(MAIN);
    }
  }

  @Test
  void onlyTheWindowSeesJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage("skewlab.ui..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..")
        .because("commands run with no display")
        .check(MAIN);
  }

  @Test
  void onlyTheWorkerSeesSpark() {
    noClasses()
        .that()
        .resideOutsideOfPackage("skewlab.spark.worker")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.spark..", "org.apache.hadoop..", "scala..", "skewlab.spark.worker")
        .because("Spark is not on the app's class path")
        .check(MAIN);
  }

  @Test
  void theWorkersQueriesUseOnlySparksPortableApi() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(LocalEngine|PlanRuns|TaskCounter)")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.spark.sql.classic..",
            "org.apache.spark.sql.catalyst..",
            "org.apache.spark.sql.execution..",
            "org.apache.spark.scheduler..")
        .because("a session on a cluster has none of these")
        .check(MAIN);
  }

  @Test
  void viewModelsHoldNoNodes() {
    noClasses()
        .that()
        .haveSimpleNameEndingWith("ViewModel")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javafx.scene..", "javafx.stage..")
        .because("tests drive them without a window")
        .check(MAIN);
  }

  @Test
  void screensDoNotKnowOneAnother() {
    slices()
        .matching("skewlab.ui.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(alwaysTrue(), resideInAPackage("skewlab.ui.common"))
        .because("the main window hands on what each one knows")
        .check(MAIN);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "skewlab." + layer + "..").toArray(String[]::new);
  }
}
