package org.charkoni.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.charkoni.contracts.json.Json;

/** The rulebook's cases: positions and whole games with the right answers, in the API's own shapes. */
public final class Cases {
    /** Found from this module and from its siblings. */
    private static final Path DIRECTORY = Path.of("../engine/src/test/resources/cases");

    private static final Set<String> UNORDERED = Set.of("moves", "using", "parts");

    private Cases() {}

    public static List<JsonNode> examples() {
        return json(text("examples.json")).valueStream().toList();
    }

    public static List<JsonNode> refusedSetups() {
        return json(text("refused.json")).valueStream().toList();
    }

    public static List<JsonNode> playthroughs(String variant) {
        return text("playthroughs/" + variant + ".jsonl.gz")
                .lines()
                .map(Cases::json)
                .toList();
    }

    /** JSON that a test writes with single quotes. */
    public static JsonNode quoted(String text) {
        return json(text.replace('\'', '"'));
    }

    public static JsonNode json(String text) {
        try {
            return Json.MAPPER.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fields that the expectation leaves out are not checked. */
    public static void assertShows(JsonNode actual, JsonNode expected, String where) {
        for (var field : expected.properties()) {
            String name = field.getKey();
            if (field.getValue().isObject()) {
                assertShows(actual.path(name), field.getValue(), where + "/" + name);
            } else {
                assertThat(canonical(name, actual.path(name)))
                        .as("%s/%s", where, name)
                        .isEqualTo(canonical(name, field.getValue()));
            }
        }
    }

    private static String canonical(String name, JsonNode node) {
        if (node.isObject()) {
            return node.propertyStream()
                    .map(field -> field.getKey() + "=" + canonical(field.getKey(), field.getValue()))
                    .sorted()
                    .toList()
                    .toString();
        }
        return node.isArray() && UNORDERED.contains(name)
                ? node.valueStream()
                        .map(item -> canonical("", item))
                        .sorted()
                        .toList()
                        .toString()
                : node.toString();
    }

    private static String text(String file) {
        try (InputStream stored = Files.newInputStream(DIRECTORY.resolve(file));
                InputStream in = file.endsWith(".gz") ? new GZIPInputStream(stored) : stored) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
