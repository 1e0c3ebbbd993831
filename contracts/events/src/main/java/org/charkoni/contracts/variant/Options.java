package org.charkoni.contracts.variant;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The value of every option of one family, already checked: a boolean, a whole number, a string or a list of numbers.
 * An option that is null is left out. One that is missing, or of another type, reads as false, 0 or empty.
 */
public record Options(@JsonValue Map<String, Object> values) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Options {
        values = Collections.unmodifiableMap(values);
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public boolean flag(String name) {
        return get(name) instanceof Boolean flag && flag;
    }

    public int count(String name) {
        return number(get(name));
    }

    public boolean is(String name, String choice) {
        return choice.equals(get(name));
    }

    public List<Integer> numbers(String name) {
        return get(name) instanceof List<?> list
                ? list.stream().map(Options::number).toList()
                : List.of();
    }

    public @Nullable Object get(String name) {
        return values.get(name);
    }

    private static int number(@Nullable Object value) {
        return value instanceof Number number ? number.intValue() : 0;
    }
}
