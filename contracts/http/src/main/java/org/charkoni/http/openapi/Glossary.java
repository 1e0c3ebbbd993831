package org.charkoni.http.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Collections;
import java.util.Locale;
import java.util.Properties;
import org.charkoni.contracts.id.Id;
import org.charkoni.contracts.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * Words for what has no {@code @Schema}: the types of the pure packages, and fields that mean the same everywhere. A
 * line of a {@code META-INF/glossary.properties} reads {@code key = meaning | example in JSON}; either side may be
 * left out. The key is {@code Schema}, {@code Schema.field}, {@code operationId.parameter} or {@code *.field}.
 */
final class Glossary {
    private static final String FILE = "META-INF/glossary.properties";

    private final Properties lines = new Properties();

    Glossary() {
        try {
            for (URL file : Collections.list(
                    Thread.currentThread().getContextClassLoader().getResources(FILE))) {
                try (Reader reader = new InputStreamReader(file.openStream(), UTF_8)) {
                    lines.load(reader);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A line whose key is a class's full name renames its schema. */
    @Nullable
    String nameOf(Class<?> type) {
        return side(type.getName(), 0);
    }

    @Nullable
    String meaning(String key) {
        return side(key, 0);
    }

    /** Of a field or a parameter. An id that is named for what it identifies explains itself. */
    @Nullable
    String meaning(String owner, String field, Class<?> type) {
        String own = meaning(owner + "." + field);
        if (own != null) {
            return own;
        }
        String thing = type.getSimpleName().replaceFirst("Id$", "").toLowerCase(Locale.ROOT);
        boolean plainId = Id.class.isAssignableFrom(type) && (field.equals("id") || field.equals(thing));
        return plainId ? "The " + thing + "'s id" : meaning("*." + field);
    }

    @Nullable
    Object example(String key) {
        String json = side(key, 1);
        try {
            return json == null ? null : Json.MAPPER.readValue(json, Object.class);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("The example of %s in %s is not JSON".formatted(key, FILE), e);
        }
    }

    private @Nullable String side(String key, int side) {
        String[] sides = lines.getProperty(key, "").split("\\|", 2);
        return side < sides.length && !sides[side].isBlank() ? sides[side].strip() : null;
    }
}
