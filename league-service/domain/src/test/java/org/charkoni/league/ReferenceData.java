package org.charkoni.league;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Other people's published figures, which live beside the project and never in it. */
public final class ReferenceData {
    private ReferenceData() {}

    /** Skips the calling test where the data is missing. */
    public static Path path(String name) {
        Path shared = Path.of(System.getProperty("charkoni.shared", "../../../shared"));
        assumeTrue(Files.isDirectory(shared), "Skipped: no reference data in " + shared);
        return shared.resolve("data").resolve(name);
    }

    public static List<NamedCsvRecord> csv(String name) {
        try (var reader = CsvReader.builder().ofNamedCsvRecord(path(name))) {
            return reader.stream().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
