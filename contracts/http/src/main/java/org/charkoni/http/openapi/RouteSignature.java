package org.charkoni.http.openapi;

import com.fasterxml.jackson.databind.JavaType;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.charkoni.contracts.json.Json;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.JandexReflection;

/** The Java types behind an operation, which SmallRye does not tell a filter. */
record RouteSignature(Method method) {
    static Map<String, RouteSignature> byOperationId(IndexView index) {
        Map<String, RouteSignature> routes = new HashMap<>();
        index.getAnnotations(Operation.class).stream()
                .map(annotation -> annotation.target().asMethod().declaringClass())
                .distinct()
                .flatMap(resource ->
                        Stream.of(JandexReflection.loadClass(resource).getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(Operation.class))
                .forEach(method ->
                        routes.put(method.getAnnotation(Operation.class).operationId(), new RouteSignature(method)));
        return routes;
    }

    JavaType returnType() {
        return Json.MAPPER.constructType(method.getGenericReturnType());
    }

    JavaType bodyType() {
        return Stream.of(method.getParameters())
                .filter(parameter -> parameter.getAnnotations().length == 0)
                .map(parameter -> Json.MAPPER.constructType(parameter.getParameterizedType()))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(method + " takes no body"));
    }

    /** Of a path or query parameter. */
    JavaType parameterType(String name) {
        Map<String, Type> types = new HashMap<>();
        for (Parameter parameter : method.getParameters()) {
            if (parameter.isAnnotationPresent(BeanParam.class)) {
                for (Field field : parameter.getType().getDeclaredFields()) {
                    types.put(nameOf(field, field.getName()), field.getGenericType());
                }
            } else if (parameter.getAnnotations().length > 0) {
                types.put(nameOf(parameter, parameter.getName()), parameter.getParameterizedType());
            }
        }
        return Json.MAPPER.constructType(types.getOrDefault(name, String.class));
    }

    private static String nameOf(AnnotatedElement parameter, String javaName) {
        QueryParam query = parameter.getAnnotation(QueryParam.class);
        PathParam path = parameter.getAnnotation(PathParam.class);
        return query != null ? query.value() : path != null ? path.value() : javaName;
    }
}
