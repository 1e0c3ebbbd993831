package org.charkoni.deploy.limits;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Values that a careless or confused client might send. JSON ones are given as their text. */
record BadValues(Random random) {
    private static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "2",
            "3",
            "7",
            "64",
            "200",
            "1001",
            "65536",
            "2147483647",
            "-2147483648",
            "2147483648",
            "9223372036854775807",
            "-9223372036854775808",
            "9223372036854775808",
            "1.5",
            "-0.0",
            "0.0000001",
            "1e9",
            "1e400",
            "1e999999999",
            "1e-999999999",
            "0e999999999",
            "1e9999999999",
            "9".repeat(39),
            "9".repeat(2_000));
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "\\u0000",
            "a\\u0000b",
            "\\ud800",
            "x\\udc00",
            "\\n",
            "\\u202e",
            "%s%n%",
            "{0}${x}",
            "'\\\"\\\\",
            "<b>",
            "=1+1",
            "चौपड़🎲",
            "x".repeat(200),
            "x".repeat(2_001),
            "x".repeat(70_000),
            "0-0-0-0-0",
            "null",
            "00000000-0000-0000-0000-000000000000",
            "7c9e6679-7425-40de-944b-e07fc1f90ae7",
            "0000-01-01",
            "9999-12-31",
            "2027-02-30",
            "+999999999-12-31",
            "-999999999-01-01",
            "+1000000000-12-31T23:59:59Z",
            "+999999999-12-31T23:59:59-18:00",
            "0001-01-01T00:00:00Z");
    private static final List<String> SHAPES = List.of(
            "null",
            "true",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "[{}]",
            "{\"\":null}",
            "{\"south\":null}",
            "{\"south\":[null]}",
            "{\"south\":[-1,2147483647]}",
            "{\"type\":null}",
            "\"1\"",
            "1",
            "[".repeat(100) + "]".repeat(100));
    private static final List<String> IN_ADDRESSES = List.of(
            "%00",
            "%ED%A0%80", "%FF", "%", "%2F", "%2E%2E", "%0D%0A", "%20", "%25s", "NaN", "true", "a;b=c", "a,b", "-");
    private static final Map<String, List<String>> HEADERS = new TreeMap<>(Map.of(
            "Accept",
                    List.of(
                            "",
                            "/",
                            "text/csv",
                            "text/html",
                            "text/event-stream",
                            "*/*;q=x",
                            "a/b;;=",
                            "*",
                            "application/json;charset=x"),
            "Content-Type",
                    List.of(
                            "",
                            "/",
                            "text/plain",
                            "application/json;charset=x",
                            "application/json;charset=\"",
                            "multipart/form-data",
                            "application/x-www-form-urlencoded",
                            "*/*",
                            "json"),
            "Authorization",
                    List.of(
                            "",
                            "Bearer",
                            "Bearer a.b.c",
                            "Bearer e30.e30.",
                            "Bearer ..",
                            "Basic é",
                            "Bearer " + "x".repeat(9_000)),
            "Idempotency-Key", List.of("", "é", "same", "x".repeat(256)),
            "If-None-Match", List.of("", "*", "\"", "W/", ",,,"),
            "Last-Event-ID", List.of("", "-1", "é"),
            "Accept-Language", List.of("", ";q=", "x".repeat(100)),
            "Content-Encoding", List.of("gzip", "x"),
            "Cookie", List.of("", "=;=;", "a=\"", "x".repeat(30_000))));

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Mostly of the right type, since the wrong one gets no further than the parser. */
    String instead(JsonNode value, List<String> ids) {
        int choice = random.nextInt(10);
        if (choice < 2) {
            return oneOf(SHAPES);
        } else if (value.isArray() && !value.isEmpty()) {
            int copies = oneOf(List.of(0, 1, 2, 5, 41, 5_001));
            return "["
                    + String.join(",", Collections.nCopies(copies, value.get(0).toString())) + "]";
        } else if (value.isNumber()) {
            return oneOf(NUMBERS);
        } else if (value.isTextual()) {
            return '"' + (choice < 5 ? oneOf(ids) : oneOf(TEXTS)) + '"';
        }
        return choice < 7 ? oneOf(SHAPES) : oneOf(NUMBERS);
    }

    String inAddress(List<String> ids) {
        return switch (random.nextInt(4)) {
            case 0 -> oneOf(IN_ADDRESSES);
            case 1 -> oneOf(ids);
            case 2 -> oneOf(NUMBERS);
            default -> URLEncoder.encode(oneOf(TEXTS), StandardCharsets.UTF_8);
        };
    }

    Request withBadHeader(Request request) {
        String name = oneOf(List.copyOf(HEADERS.keySet()));
        return request.with(name, oneOf(HEADERS.get(name)));
    }
}
