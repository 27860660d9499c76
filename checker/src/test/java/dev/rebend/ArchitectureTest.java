package dev.rebend;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Which package may use which. */
class ArchitectureTest {
  private static final String ROOT = "dev.rebend";

  /** Every package may also use {@code source}. The root package uses all, and none uses it. */
  private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
      Map.entry("source", List.of()),
      Map.entry("grammar", List.of()),
      Map.entry("numeric", List.of()),
      Map.entry("report", List.of()),
      Map.entry("kernel", List.of("numeric")),
      Map.entry("tensor", List.of("numeric")),
      // The kernel's values hold numbers, so what reads or prints a literal sees them too.
      Map.entry("load", List.of("grammar", "kernel", "numeric")),
      Map.entry("print", List.of("kernel", "numeric")),
      Map.entry("verify", List.of("kernel", "load", "print", "report")),
      Map.entry("explain", List.of("kernel", "load", "print", "verify", "report")),
      Map.entry("lock", List.of("kernel", "load", "print", "verify", "report", "explain")),
      Map.entry("replay", List.of("kernel", "load", "print", "tensor", "verify", "report", "numeric")));

  private static final JavaClasses MAIN =
      new ClassFileImporter().withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages(ROOT);

  static Set<String> packages() {
    return MAY_USE.keySet();
  }

  @ParameterizedTest
  @MethodSource("packages")
  void aPackageUsesOnlyThoseThatItMay(String name) {
    List<String> allowed = new ArrayList<>(List.of(name, "source"));
    allowed.addAll(MAY_USE.get(name));

    noClasses().that().resideInAnyPackage(patterns(name)).should()
        .dependOnClassesThat(resideInAPackage(ROOT + "..")
            .and(resideOutsideOfPackages(patterns(allowed.toArray(String[]::new)))))
        .check(MAIN);
  }

  @Test
  void everyPackageHasItsRule() {
    classes().that().resideOutsideOfPackage(ROOT).should()
        .resideInAnyPackage(patterns(packages().toArray(String[]::new))).check(MAIN);
  }

  @Test
  void theKernelAndWhatItUsesNeedNoInputOutputAndNoLibrary() {
    classes().that().resideInAnyPackage(patterns("kernel", "numeric", "source")).should().onlyDependOnClassesThat()
        .resideInAnyPackage(ROOT + "..", "java.lang..", "java.math..", "java.util..").check(MAIN);
  }

  @Test
  void onlyTheGrammarKnowsAntlr() {
    noClasses().that().resideOutsideOfPackages(patterns("grammar")).should().dependOnClassesThat()
        .resideInAPackage("org.antlr..").check(MAIN);
  }

  @Test
  void theLibraryLeavesArgumentsStreamsAndExitingToItsCaller() {
    noClasses().should().dependOnClassesThat().resideInAPackage("picocli..").check(MAIN);
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(MAIN);
    noClasses().should().dependOnClassesThat().haveFullyQualifiedName("java.lang.IO").check(MAIN);
    noClasses().should().accessTargetWhere(describe("ends the process",
        access -> access.getTargetOwner().getPackageName().equals("java.lang")
            && List.of("exit", "halt").contains(access.getName())))
        .check(MAIN);
  }

  @Test
  void nothingUsesTheNetwork() {
    noClasses().should().dependOnClassesThat()
        .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|.*Connection|InetAddress)").check(MAIN);
  }

  private static String[] patterns(String... names) {
    return Stream.of(names).map(name -> ROOT + "." + name + "..").toArray(String[]::new);
  }
}
