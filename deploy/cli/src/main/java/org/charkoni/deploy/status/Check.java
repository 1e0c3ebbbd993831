package org.charkoni.deploy.status;

import java.util.List;
import java.util.stream.Stream;

/**
 * How one part of an installation is.
 *
 * @param part a stable name, for scripts
 * @param alarms stable codes, each explained in docs/operations.md; none if the part is well
 */
public record Check(String part, List<String> alarms, String detail) {

    static Check well(String part, String detail) {
        return new Check(part, List.of(), detail);
    }

    static Check alarm(String part, String code, String detail) {
        return new Check(part, List.of(code), detail);
    }

    Check and(Check other) {
        return new Check(
                part, Stream.concat(alarms.stream(), other.alarms.stream()).toList(), detail + " " + other.detail);
    }

    String written() {
        return "%-15s %s%s"
                .formatted(part, alarms.isEmpty() ? "" : "ALARM " + String.join(", ", alarms) + ": ", detail);
    }
}
