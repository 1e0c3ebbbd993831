package org.charkoni.contracts.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedConstructor;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes Jackson reject a missing or null value unless its record component is {@code @Nullable}. */
final class RequiredUnlessNullable extends NopAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    @Override
    public @Nullable Boolean hasRequiredMarker(AnnotatedMember member) {
        return componentType(member).map(type -> !isNullable(type)).orElse(null);
    }

    @Override
    public JsonSetter.Value findSetterInfo(Annotated annotated) {
        return componentType(annotated)
                .map(type -> JsonSetter.Value.forValueNulls(
                        isNullable(type) ? Nulls.DEFAULT : Nulls.FAIL, holdsNulls(type) ? Nulls.DEFAULT : Nulls.FAIL))
                .orElse(JsonSetter.Value.empty());
    }

    private static Optional<AnnotatedType> componentType(Annotated annotated) {
        if (annotated instanceof AnnotatedParameter parameter
                && parameter.getOwner() instanceof AnnotatedConstructor constructor
                && parameter.getDeclaringClass().isRecord()) {
            RecordComponent[] components = parameter.getDeclaringClass().getRecordComponents();
            if (components.length == constructor.getParameterCount()) {
                return Optional.of(components[parameter.getIndex()].getAnnotatedType());
            }
        }
        return Optional.empty();
    }

    private static boolean holdsNulls(AnnotatedType type) {
        if (type instanceof AnnotatedParameterizedType container) {
            AnnotatedType[] arguments = container.getAnnotatedActualTypeArguments();
            return isNullable(arguments[arguments.length - 1]);
        }
        return false;
    }

    private static boolean isNullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class);
    }
}
