package org.charkoni.http.openapi;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.databind.JavaType;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a type is called in the document, and so in a generated client. {@code @Schema(name)} overrides these rules. */
final class SchemaNames {
    private SchemaNames() {}

    /** {@code Page<PlayerView>} is PlayerPage, {@code Bye.Kind} is ByeKind, and {@code Format.Swiss} is SwissFormat. */
    static String of(JavaType type) {
        return type.getBindings().getTypeParameters().stream()
                        .map(SchemaNames::of)
                        .collect(Collectors.joining())
                + of(type.getRawClass());
    }

    static String of(Class<?> type) {
        Schema schema = type.getDeclaredAnnotation(Schema.class);
        if (schema != null && !schema.name().isEmpty()) {
            return schema.name();
        }
        String own = type.getSimpleName().replaceFirst("(?<=.)(View|Event)$", "");
        Class<?> outer = type.getEnclosingClass();
        if (outer != null && type.isEnum() && own.matches("[A-Z][a-z]*")) {
            return of(outer) + own;
        }
        return unionOf(type)
                .map(union -> union.getSimpleName().endsWith("Event") ? "Event" : of(union))
                .filter(union -> !own.endsWith(union))
                .map(union -> own + union)
                .orElse(own);
    }

    static Optional<Class<?>> unionOf(Class<?> member) {
        return Stream.of(member.getInterfaces())
                .filter(type -> member.isRecord() && type.isAnnotationPresent(JsonSubTypes.class))
                .findFirst();
    }
}
