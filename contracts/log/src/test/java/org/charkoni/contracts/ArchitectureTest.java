package org.charkoni.contracts;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CONTRACTS = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.charkoni.contracts");

    @Test
    void onlyTheKafkaPackageTalksToKafka() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..contracts.kafka..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.kafka.clients..")
                .check(CONTRACTS);
    }

    @Test
    void packagesDependOnEachOtherInOneDirection() {
        slices().matching("org.charkoni.contracts.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CONTRACTS);
    }
}
