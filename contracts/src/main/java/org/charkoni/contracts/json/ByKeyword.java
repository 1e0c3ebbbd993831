package org.charkoni.contracts.json;

import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import org.jspecify.annotations.Nullable;

/** Stands for {@code @JsonValue} on {@link Keyword#keyword}, which the OpenAPI scanner trips over on an interface. */
final class ByKeyword extends NopAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    @Override
    public @Nullable Boolean hasAsValue(Annotated annotated) {
        boolean isKeyword = annotated instanceof AnnotatedMethod method
                && method.getName().equals("keyword")
                && Keyword.class.isAssignableFrom(method.getDeclaringClass());
        return isKeyword ? Boolean.TRUE : null;
    }
}
