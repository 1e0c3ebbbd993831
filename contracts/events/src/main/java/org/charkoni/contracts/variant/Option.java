package org.charkoni.contracts.variant;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.charkoni.contracts.json.Keyword;
import org.jspecify.annotations.Nullable;

/**
 * A house rule that a family offers, and the values that it takes.
 *
 * @param nullable whether null is a value
 */
public record Option(
        String name,
        Type type,
        String meaning,
        @Nullable List<String> choices,
        @Nullable Integer min,
        @Nullable Integer max,
        @Nullable Boolean nullable) {
    private static final int LONGEST_LIST = 32;

    /** The JSON that an option takes. */
    public enum Type implements Keyword {
        /** True or false. */
        FLAG,
        /** A whole number. */
        COUNT,
        /** One of the choices. */
        CHOICE,
        /** A list of steps. */
        STEPS,
        /** A list of values of the throw table. */
        VALUES,
        /** One of the choices, or a whole board. */
        BOARD
    }

    void check(JsonNode value) {
        boolean mayBeNull = Boolean.TRUE.equals(nullable);
        if (value.isNull() ? !mayBeNull : !takes(value)) {
            throw new BadOption(name, "takes " + expected() + (mayBeNull ? ", or null" : "")).raised();
        }
    }

    private boolean takes(JsonNode value) {
        return switch (type) {
            case FLAG -> value.isBoolean();
            case COUNT ->
                isInt(value) && (min == null || value.intValue() >= min) && (max == null || value.intValue() <= max);
            case CHOICE -> isChoice(value);
            case STEPS, VALUES ->
                value.isArray()
                        && value.size() <= LONGEST_LIST
                        && value.valueStream().allMatch(Option::isInt);
            case BOARD -> isChoice(value) || value.isObject();
        };
    }

    private String expected() {
        String listed = choices == null ? "" : String.join(", ", choices);
        return switch (type) {
            case FLAG -> "true or false";
            case COUNT -> "a whole number from " + min + (max == null ? " up" : " to " + max);
            case CHOICE -> "one of: " + listed;
            case STEPS -> "a list of steps, at most one for each piece";
            case VALUES -> "a list of values that can be thrown";
            case BOARD -> "a whole board, or one of: " + listed;
        };
    }

    private boolean isChoice(JsonNode value) {
        return value.isTextual() && choices != null && choices.contains(value.textValue());
    }

    private static boolean isInt(JsonNode value) {
        return value.isIntegralNumber() && value.canConvertToInt();
    }
}
