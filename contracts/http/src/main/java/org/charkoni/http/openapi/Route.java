package org.charkoni.http.openapi;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A resource method. Several share one operation when they differ only in their media types. */
record Route(String verb, String path, Method method) {
    static List<Route> allIn(IndexView index) {
        return index.getKnownClasses().stream()
                .filter(type -> type.hasDeclaredAnnotation(Path.class))
                .flatMap(type -> Stream.of(load(type).getDeclaredMethods()))
                .sorted(Comparator.comparing(Method::toString))
                .flatMap(method -> Stream.of(method.getAnnotations())
                        .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                        .filter(Objects::nonNull)
                        .map(verb -> new Route(verb.value(), pathOf(method), method)))
                .toList();
    }

    boolean serves(String wantedVerb, String wantedPath) {
        return verb.equals(wantedVerb) && path.equals(wantedPath);
    }

    boolean isRead() {
        return verb.equals(HttpMethod.GET);
    }

    /** Of a success. */
    String status() {
        ResponseStatus fixed = method.getAnnotation(ResponseStatus.class);
        return fixed != null
                ? String.valueOf(fixed.value())
                : declaredSuccess()
                        .map(APIResponse::responseCode)
                        .orElse(method.getReturnType() == void.class ? "204" : "200");
    }

    boolean declaresContent() {
        return declaredSuccess().filter(success -> success.content().length > 0).isPresent();
    }

    List<String> produces() {
        Produces produces = method.getAnnotation(Produces.class);
        return produces == null ? List.of(MediaType.APPLICATION_JSON) : withoutParameters(produces.value());
    }

    List<String> consumes() {
        Consumes consumes = method.getAnnotation(Consumes.class);
        return consumes == null ? List.of(MediaType.APPLICATION_JSON) : withoutParameters(consumes.value());
    }

    /** The parameter that {@code JsonBodies} reads. */
    Optional<Type> jsonBody() {
        return Stream.of(method.getParameters())
                .filter(parameter ->
                        parameter.getType().isRecord() || parameter.getType().isSealed())
                .filter(parameter -> nameOf(parameter, "") == null && !parameter.isAnnotationPresent(BeanParam.class))
                .map(Parameter::getParameterizedType)
                .findFirst();
    }

    /** The path and query parameters, by name. */
    Map<String, Type> parameters() {
        Map<String, Type> types = new HashMap<>();
        for (Parameter parameter : method.getParameters()) {
            if (parameter.isAnnotationPresent(BeanParam.class)) {
                for (Field field : parameter.getType().getDeclaredFields()) {
                    types.put(nameOf(field, field.getName()), field.getGenericType());
                }
            } else {
                types.put(nameOf(parameter, parameter.getName()), parameter.getParameterizedType());
            }
        }
        return types;
    }

    private Optional<APIResponse> declaredSuccess() {
        return Stream.of(method.getAnnotationsByType(APIResponse.class))
                .filter(response -> response.responseCode().startsWith("2"))
                .findFirst();
    }

    private static @Nullable String nameOf(AnnotatedElement element, String javaName) {
        return Stream.of(
                        Optional.ofNullable(element.getAnnotation(PathParam.class))
                                .map(PathParam::value),
                        Optional.ofNullable(element.getAnnotation(QueryParam.class))
                                .map(QueryParam::value),
                        Optional.ofNullable(element.getAnnotation(RestPath.class))
                                .map(RestPath::value),
                        Optional.ofNullable(element.getAnnotation(RestQuery.class))
                                .map(RestQuery::value))
                .flatMap(Optional::stream)
                .map(name -> name.isEmpty() ? javaName : name)
                .findFirst()
                .orElse(null);
    }

    private static List<String> withoutParameters(String[] mediaTypes) {
        return Stream.of(mediaTypes)
                .map(type -> type.replaceFirst("\\s*;.*", ""))
                .toList();
    }

    private static String pathOf(Method method) {
        return Stream.of(method.getDeclaringClass().getAnnotation(Path.class), method.getAnnotation(Path.class))
                .filter(Objects::nonNull)
                .map(Path::value)
                .collect(Collectors.joining("/", "/", ""))
                .replaceAll("\\{(\\w+)\\s*:[^}]*}", "{$1}")
                .replaceAll("/+", "/");
    }

    private static Class<?> load(ClassInfo type) {
        try {
            return Class.forName(
                    type.name().toString(), false, Thread.currentThread().getContextClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
