package dev.rebend.grammar;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class LookAheadTest {
  /** ANTLR emits this call for any decision that one token does not settle, and a cold start is then much slower. */
  @Test
  void theGeneratedParserNeverCallsAdaptivePredict() {
    noClasses().should().accessTargetWhere(target(name("adaptivePredict")))
        .check(new ClassFileImporter().importClasses(BendParser.class));
  }
}
