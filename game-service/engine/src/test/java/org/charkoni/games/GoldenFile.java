package org.charkoni.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A committed file that the code generates. */
public final class GoldenFile {
    private GoldenFile() {}

    /** With {@code -Dcharkoni.update} the file is written first, so that the change can be read as a diff. */
    public static void assertHolds(Path file, String generated) throws IOException {
        if (System.getProperty("charkoni.update") != null) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, generated);
        }
        assertThat(file)
                .as("%s (if the change is meant, run this test with -Dcharkoni.update)", file)
                .usingCharset("UTF-8")
                .hasContent(generated);
    }
}
