package org.charkoni.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that are found before anything starts. */
class ArgumentsTest {
    @TempDir
    Path directory;

    private final StringWriter errors = new StringWriter();

    @ParameterizedTest
    @ValueSource(strings = {"0", "65535", "99999999999", "-1", "http", "80.5"})
    void aPortMustLeaveRoomForTheNext(String port) {
        assertThat(charkoni("up", "--data", directory.toString(), "--port=" + port))
                .isEqualTo(2);
        assertThat(errors.toString()).contains("is not a number from 1 to 65534");
    }

    @Test
    void anEmptyDataOptionIsNotTakenForTheWorkingDirectory() {
        assertThat(charkoni("rebuild", "--data", "")).isEqualTo(2);
    }

    @Test
    void aFileIsNoDataDirectory() throws IOException {
        Path file = Files.createFile(directory.resolve("notes.txt"));

        assertThat(charkoni("up", "--data", file.toString())).isEqualTo(1);
        assertThat(errors.toString()).hasLineCount(1).contains(file + " is not a directory");
    }

    @Test
    void theDemoSaysHowToStartAnInstallation() {
        assertThat(charkoni("demo", "--data", directory.toString())).isEqualTo(1);
        assertThat(errors.toString()).hasLineCount(1).contains("not running", "charkoni up");
    }

    @Test
    void rebuildLeavesADirectoryAloneThatIsNotAnInstallation() throws IOException {
        Path stranger = Files.createDirectory(directory.resolve("game-store"));

        assertThat(charkoni("rebuild", "--data", directory.toString())).isEqualTo(1);
        assertThat(errors.toString()).hasLineCount(1).contains("no Charkoni installation");
        assertThat(directory.toFile().listFiles()).containsExactly(stranger.toFile());
    }

    private int charkoni(String... arguments) {
        return Charkoni.commandLine().setErr(new PrintWriter(errors, true)).execute(arguments);
    }
}
