package org.charkoni.http.input;

import static java.util.stream.Collectors.joining;
import static org.charkoni.contracts.refusal.Refusal.Kind.MALFORMED;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.util.Arrays;
import org.charkoni.contracts.json.Json;
import org.charkoni.contracts.refusal.Refusal;
import org.charkoni.contracts.refusal.Refused;

/** Says what Jackson found wrong in terms of the client's JSON, never of our classes. */
final class JsonErrors {
    private JsonErrors() {}

    static Refusal explain(JacksonException e) {
        Throwable cause = e instanceof JsonMappingException && e.getCause() != null ? e.getCause() : e;
        if (cause instanceof Refused refused) {
            return refused.refusal();
        }
        if (cause instanceof StreamConstraintsException) {
            return malformed("The JSON is nested more than %d deep, or has an over-long number or name."
                    .formatted(Json.MAX_DEPTH));
        }
        if (cause instanceof JsonParseException syntax) {
            return malformed(syntax(syntax));
        }
        if (!(e instanceof JsonMappingException mapping)) {
            return malformed("The body is not valid JSON.");
        }
        return cause instanceof InputCoercionException ? wrong(mapping, "is too large") : field(mapping);
    }

    private static Refusal field(JsonMappingException e) {
        if (e instanceof UnrecognizedPropertyException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(joining(", "));
            return MALFORMED.because(
                    "unknown-field",
                    "%s is not a known field. %s"
                            .formatted(
                                    path(e),
                                    known.isEmpty() ? "There are none here." : "The fields here are: " + known + "."));
        }
        if (e instanceof InvalidTypeIdException type) {
            JsonSubTypes subtypes = type.getBaseType().getRawClass().getAnnotation(JsonSubTypes.class);
            String names =
                    Arrays.stream(subtypes.value()).map(JsonSubTypes.Type::name).collect(joining(", "));
            return wrong(e, "must be an object whose `type` is one of: " + names);
        }
        if (e instanceof InvalidNullException || e.getOriginalMessage().startsWith("Missing required")) {
            return MALFORMED.because("missing-field", path(e) + " is needed, and cannot be null.");
        }
        if (e.getOriginalMessage().startsWith("Trailing token")) {
            return malformed("There is more after the end of the JSON object.");
        }
        if (e instanceof ValueInstantiationException value) {
            return wrong(e, "must be " + ExpectedValues.of(value.getType().getRawClass()));
        }
        if (e instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return wrong(e, "must be " + ExpectedValues.of(mismatch.getTargetType()));
        }
        return wrong(e, "has a value that it cannot take");
    }

    private static String syntax(JsonParseException e) {
        JsonLocation at = e.getLocation();
        String where = at == null ? "" : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
        return e.getOriginalMessage().startsWith("Duplicate field")
                ? "A field is given twice" + where + "."
                : "The body is not valid JSON" + where + ".";
    }

    private static Refusal wrong(JsonMappingException e, String fault) {
        return MALFORMED.because("wrong-value", path(e) + " " + fault + ".");
    }

    private static Refusal malformed(String detail) {
        return MALFORMED.because("malformed-json", detail);
    }

    private static String path(JsonMappingException e) {
        String path = e.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(joining());
        return path.isEmpty() ? "The body" : "`" + path.replaceFirst("^\\.", "") + "`";
    }
}
