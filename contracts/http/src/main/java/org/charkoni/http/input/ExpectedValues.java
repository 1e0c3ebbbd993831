package org.charkoni.http.input;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import org.charkoni.contracts.id.Id;
import org.charkoni.contracts.json.Keyword;

/** What a value of one of our types looks like to a client. */
final class ExpectedValues {
    private static final Map<Class<?>, String> PLAIN = Map.of(
            int.class, "a whole number",
            Integer.class, "a whole number",
            long.class, "a whole number",
            Long.class, "a whole number",
            BigDecimal.class, "a number",
            boolean.class, "true or false",
            Boolean.class, "true or false",
            String.class, "a string",
            Instant.class, "an instant such as 2027-01-09T12:40:00Z",
            LocalDate.class, "a date such as 2027-01-09");

    private ExpectedValues() {}

    static String of(Class<?> type) {
        if (Id.class.isAssignableFrom(type)) {
            return "an id, as the server gave it";
        }
        if (type.isEnum() && Keyword.class.isAssignableFrom(type)) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> ((Keyword) constant).keyword())
                    .collect(joining(", ", "one of: ", ""));
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "an array";
        }
        return PLAIN.getOrDefault(type, "an object with the documented fields");
    }
}
