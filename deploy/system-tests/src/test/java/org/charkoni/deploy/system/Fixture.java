package org.charkoni.deploy.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.charkoni.contracts.json.Json;

/** The backup that every release must open, and what the API must then say. Its keys are public, and guard nothing. */
final class Fixture {

    static final Path DIRECTORY = Path.of("src/test/backups").toAbsolutePath();
    static final Path BACKUP = DIRECTORY.resolve("format-1-with-throw-away-keys.backup");
    static final Path EXPECTED = DIRECTORY.resolve("format-1.json");
    static final String ERASED_NAME = "Forgotten Finch";

    private Fixture() {}

    /** A later release may add fields, but must give these as they were. */
    static void assertServedBy(Site site) throws IOException, InterruptedException {
        JsonNode expected = Json.MAPPER.readTree(EXPECTED.toFile());
        assertThat(expected).isNotEmpty();
        for (Map.Entry<String, JsonNode> resource : expected.properties()) {
            String path = resource.getKey();
            assertHolds(path, (path.startsWith("games") ? site.games() : site.league()).get(path), resource.getValue());
        }
    }

    private static void assertHolds(String where, JsonNode actual, JsonNode expected) {
        if (expected.isObject()) {
            expected.forEachEntry((field, value) -> assertHolds(where + " " + field, actual.path(field), value));
        } else if (expected.isArray()) {
            assertThat(actual).as(where).hasSameSizeAs(expected);
            for (int i = 0; i < expected.size(); i++) {
                assertHolds(where + " " + i, actual.path(i), expected.get(i));
            }
        } else {
            assertThat(actual.toString()).as(where).isEqualTo(expected.toString());
        }
    }
}
