package org.charkoni.openapi;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The OpenAPI document of the service under test, and its committed copy. */
public final class ServedDocument {
    private static final String UPDATE = "charkoni.update";
    private static final ObjectMapper JSON = new ObjectMapper();

    private ServedDocument() {}

    public static JsonNode served() {
        try {
            return JSON.readTree(RestAssured.get("/q/openapi?format=json").asString());
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From the service's own directory, which is where Maven runs its tests. */
    public static void requireCommitted(String service) throws IOException {
        Path file = Path.of("..", "..", "contracts", "openapi", service + ".json");
        JsonNode served = served();
        if (Boolean.getBoolean(UPDATE)) {
            DefaultPrettyPrinter layout = new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"));
            Files.writeString(file, JSON.writer(layout).writeValueAsString(served) + "\n");
        }
        List<String> changes =
                differences("", JSON.readTree(file.toFile()), served).limit(20).toList();
        if (!changes.isEmpty()) {
            throw new AssertionError("""
                    contracts/openapi/%s.json differs from the code at:
                      %s
                    If that is meant, run this and commit the file:
                      mvn test -Dtest=OpenApiTest -D%s""".formatted(service, String.join("\n  ", changes), UPDATE));
        }
    }

    /** The operations of which the document and the service disagree on whether they need a token. */
    public static List<String> misstatedSecurity() {
        List<String> misstated = new ArrayList<>();
        served().path("paths")
                .forEachEntry((path, item) -> item.forEachEntry((verb, operation) -> {
                    boolean saidToNeedToken =
                            operation.path("security").valueStream().noneMatch(JsonNode::isEmpty);
                    int status = RestAssured.given()
                            .contentType(ContentType.JSON)
                            .request(verb, path.replace("{format}", "csv").replaceAll("\\{\\w+}", "1"))
                            .statusCode();
                    if (saidToNeedToken != (status == 401)) {
                        misstated.add(verb + " " + path);
                    }
                }));
        return misstated;
    }

    private static Stream<String> differences(String at, JsonNode committed, JsonNode served) {
        if (!committed.isObject() || !served.isObject()) {
            return committed.equals(served) ? Stream.of() : Stream.of(at.strip());
        }
        return Stream.concat(committed.propertyStream(), served.propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .flatMap(name -> differences(at + " " + name, committed.path(name), served.path(name)));
    }
}
