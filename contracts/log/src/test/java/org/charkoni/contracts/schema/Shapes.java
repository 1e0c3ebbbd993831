package org.charkoni.contracts.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What reflection says about the JSON of our records. */
final class Shapes {
    private Shapes() {}

    static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    static Type argument(Type type, int index) {
        return ((ParameterizedType) type).getActualTypeArguments()[index];
    }

    static boolean optional(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    /** The type that a record is written as, if it is not written as an object. */
    static Optional<Type> writtenAs(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(JsonValue.class))
                .map(Method::getGenericReturnType)
                .findFirst();
    }

    /** The records of a sealed interface, by their names in JSON. */
    static Map<String, Class<?>> subtypes(Class<?> sealed) {
        Map<String, Class<?>> named = new TreeMap<>();
        for (JsonSubTypes.Type subtype :
                sealed.getAnnotation(JsonSubTypes.class).value()) {
            Map<String, Class<?>> found =
                    subtype.value().isInterface() ? subtypes(subtype.value()) : Map.of(subtype.name(), subtype.value());
            found.forEach((name, type) -> assertThat(named.put(name, type))
                    .as("another type named " + name)
                    .isNull());
        }
        return named;
    }

    static Stream<Class<?>> permitted(Class<?> type) {
        return type.isSealed() ? Stream.of(type.getPermittedSubclasses()).flatMap(Shapes::permitted) : Stream.of(type);
    }

    static boolean isAnyJson(Class<?> type) {
        return type == Object.class || JsonNode.class.isAssignableFrom(type);
    }
}
