package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a circuit. */
public record CircuitId(UUID value) implements Id {
    @JsonCreator
    public static CircuitId fromString(String text) {
        return new CircuitId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
