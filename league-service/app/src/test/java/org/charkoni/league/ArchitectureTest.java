package org.charkoni.league;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.charkoni.contracts.log.StreamWriter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SERVICE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.charkoni.league");
    private static final String[] PURE = Stream.of(
                    "club",
                    "round",
                    "pairing",
                    "standings",
                    "tournament",
                    "season",
                    "circuit",
                    "rating",
                    "player",
                    "access",
                    "spreadsheet",
                    "imports",
                    "refusal")
            .map(name -> "org.charkoni.league." + name + "..")
            .toArray(String[]::new);

    @Test
    void decidersPairingAndStandingsArePlainJava() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.quarkus..",
                        "jakarta..",
                        "java.sql..",
                        "org.apache.kafka..",
                        "org.charkoni.http..",
                        "org.charkoni.contracts.log..",
                        "org.charkoni.contracts.kafka..",
                        "..league.store..",
                        "..league.commands..")
                .check(SERVICE);
    }

    @Test
    void theyHaveNoClockAndNoUnseededRandomSource() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class, SecureRandom.class, ThreadLocalRandom.class)
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(UUID.class, "randomUUID")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .callConstructor(SplittableRandom.class)
                .check(SERVICE);
    }

    @Test
    void onlyTheStoreQueriesAndOnlyCommandsAppend() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..league.store..")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(DataSource.class)
                .check(SERVICE);
        noClasses()
                .that()
                .resideOutsideOfPackage("..league.commands..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(StreamWriter.class)
                .check(SERVICE);
    }

    @Test
    void packagesDependOnEachOtherInOneDirection() {
        slices().matching("org.charkoni.league.(*)..").should().beFreeOfCycles().check(SERVICE);
    }
}
