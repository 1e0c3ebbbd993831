package org.charkoni.deploy.system;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launching script, in a checkout whose Java and Maven only note that they were called. */
class ScriptTest {
    private Path checkout;
    private Path script;

    @BeforeEach
    void layOutACheckout(@TempDir Path directory) throws IOException {
        checkout = directory.resolve("my checkout");
        script = Files.createDirectories(checkout.resolve("deploy")).resolve("charkoni");
        Files.copy(Site.SCRIPT, script, COPY_ATTRIBUTES);
        Files.copy(Site.SCRIPT.resolveSibling("build-if-stale.sh"), script.resolveSibling("build-if-stale.sh"));
        Files.createDirectories(checkout.resolve("contracts/http/src/main"));
        java("17.0.15");
        program("mvn", """
                echo "$*" >> builds
                sleep 0.3
                for service in game league; do
                  mkdir -p $service-service/target/quarkus-app
                  touch $service-service/target/quarkus-app/quarkus-run.jar
                done
                touch deploy/target/charkoni.jar
                """);
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_402, 8", "11.0.22, 11", "16-ea, 16"})
    void anOldJdkIsRefusedInOneSentence(String version, int release) throws Exception {
        java(version);

        assertThat(run().refusal()).contains("needs Java 17 or newer", "is Java " + release + ";");
        assertThat(checkout.resolve("builds")).doesNotExist();
    }

    @Test
    void soIsAMissingOne() throws Exception {
        Files.delete(checkout.resolve("bin/java"));

        assertThat(run().refusal()).contains("needs Java 17 or newer");
    }

    @Test
    void buildsOnlyWhatIsMissingOrOutOfDate() throws Exception {
        assertThat(run().endsWith(0)).endsWith("<up><--data><a b>");
        run().endsWith(0);
        assertThat(builds()).containsExactly("-B -ntp -Dquick -Dmaven.test.skip -Dcharkoni.noArchive package");

        Files.delete(checkout.resolve("game-service/target/quarkus-app/quarkus-run.jar"));
        run().endsWith(0);
        assertThat(builds()).hasSize(2);

        Path source = Files.createFile(checkout.resolve("contracts/http/src/main/New.java"));
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
        run().endsWith(0);
        assertThat(builds()).hasSize(3);
    }

    @Test
    void twoThatStartAtOnceBuildOnce() throws Exception {
        CommandRun one = run();
        CommandRun other = run();

        one.endsWith(0);
        other.endsWith(0);
        assertThat(builds()).hasSize(1);
    }

    @Test
    void theLockOfAKilledBuildIsTakenOver() throws Exception {
        Path target = Files.createDirectories(checkout.resolve("deploy/target"));
        Files.createSymbolicLink(target.resolve("build.lock"), Path.of("99999999"));

        run().endsWith(0);
        assertThat(builds()).hasSize(1);
    }

    @Test
    void aFailedBuildShowsItsErrorsAndRunsNothing() throws Exception {
        program("mvn", "echo '[INFO] noise'; echo '[ERROR] Board.java: missing'; exit 1");

        assertThat(run().endsWith(1))
                .contains("Board.java: missing", "build.log")
                .doesNotContain("noise", "<up>");
    }

    private CommandRun run() throws IOException {
        return new CommandRun(
                List.of(script.toString(), "up", "--data", "a b"),
                Map.of(
                        "JAVA_HOME",
                        checkout.toString(),
                        "MVN",
                        checkout.resolve("bin/mvn").toString()));
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds"));
    }

    private void java(String version) throws IOException {
        program(
                "java",
                "[ \"$1\" = -version ] && echo 'openjdk version \"" + version + "\"' >&2 || printf '<%s>' \"$@\"");
    }

    private void program(String name, String body) throws IOException {
        Path file = Files.createDirectories(checkout.resolve("bin")).resolve(name);
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
