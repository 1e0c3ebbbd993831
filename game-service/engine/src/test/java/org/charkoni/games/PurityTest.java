package org.charkoni.games;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class PurityTest {
    private static final String[] PURE = {
        "org.charkoni.games.rules",
        "org.charkoni.games.game",
        "org.charkoni.contracts.variant",
        "org.charkoni.contracts.game"
    };
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.charkoni.games", "org.charkoni.contracts.variant", "org.charkoni.contracts.game");

    @Test
    void rulesAndDecidersArePlainJava() {
        classes()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "java.lang..",
                        "java.util..",
                        "java.io",
                        "java.nio.charset",
                        "java.security",
                        "javax.crypto..",
                        "com.fasterxml.jackson..",
                        "org.jspecify..",
                        "org.charkoni.contracts.(game|id|json|refusal|variant)",
                        "org.charkoni.games.(game|rules)")
                .check(MAIN);
    }

    @Test
    void theyHaveNoClockAndNoRandomSource() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .accessClassesThat()
                .haveNameMatching("java\\.lang\\.(System|Thread)|java\\.util\\.(Date|Calendar)|java\\..*Random.*")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(UUID.class, "randomUUID")
                .check(MAIN);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.charkoni.games.(*)").should().beFreeOfCycles().check(MAIN);
    }
}
