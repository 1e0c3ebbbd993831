package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the archive holds. {@link TournamentIT} runs {@code up}, {@code demo} and the rest from it. */
class ArchiveIT {
    @Test
    void itHoldsOneFolderWithTheLicenceAndTheManual() throws Exception {
        Path folder = UnpackedArchive.folder();

        assertThat(folder.getParent().toFile().listFiles()).containsExactly(folder.toFile());
        assertThat(folder.resolve("LICENSE")).content().contains("Apache License");
        assertThat(folder.resolve("docs/hall.md")).isRegularFile();
    }

    @Test
    void aLinkToTheCommandWorks(@TempDir Path directory) throws Exception {
        Path link = Files.createSymbolicLink(
                directory.resolve("charkoni"), UnpackedArchive.folder().resolve("bin/charkoni"));

        try (CommandRun run = new CommandRun(
                List.of(link.toString(), "--version"), Map.of("JAVA_HOME", System.getProperty("java.home")))) {
            assertThat(run.endsWith(0)).isEqualTo("charkoni " + UnpackedArchive.VERSION + "\n");
        }
    }

    @Test
    void theBenchmarksAreLeftToACheckout() throws Exception {
        Path folder = UnpackedArchive.folder();
        List<String> bench = List.of(folder.resolve("bin/charkoni").toString(), "bench", "rules");

        try (CommandRun run = new CommandRun(bench, Site.AS_BUILT)) {
            assertThat(run.refusal()).contains("checkout", "deploy/charkoni bench");
        }
        assertThat(folder.resolve("libexec").toFile().list())
                .containsExactlyInAnyOrder("charkoni.jar", "lib", "game-service", "league-service");
        assertThat(finds(folder.resolve("libexec/charkoni.jar"), "org/charkoni/deploy/bench/"))
                .isFalse();
    }

    @Test
    void theCommandCarriesNoLibraryOfTheBenchmarksOrOfImports() throws Exception {
        assertThat(UnpackedArchive.folder().resolve("libexec/lib").toFile().list())
                .isNotEmpty()
                .noneMatch(jar -> jar.matches("(jmh|icu4j|fastexcel|fastcsv|quarkus).*"));
    }

    @ParameterizedTest
    @CsvSource({
        "postgres-linux-x86_64.txz, librocksdbjni-linux64.so",
        "postgres-linux-arm_64.txz, librocksdbjni-linux-aarch64.so",
        "postgres-darwin-x86_64.txz, librocksdbjni-osx-x86_64.jnilib",
        "postgres-darwin-arm_64.txz, librocksdbjni-osx-arm64.jnilib"
    })
    void itHasTheNativePartsOfEveryKindOfMachine(String postgres, String rocksDb) throws Exception {
        try (Stream<Path> libraries = Files.list(UnpackedArchive.folder().resolve("libexec/game-service/lib/main"))) {
            assertThat(libraries.filter(jar -> finds(jar, rocksDb))).hasSize(1);
        }
        assertThat(finds(UnpackedArchive.folder().resolve("libexec/charkoni.jar"), postgres))
                .isTrue();
    }

    /** Also looks in the jars that its manifest names, as the JVM will. */
    private static boolean finds(Path jar, String resource) {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            return loader.findResource(resource) != null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
