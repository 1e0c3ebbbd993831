package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a dispute at a table. */
public record DisputeId(UUID value) implements Id {
    @JsonCreator
    public static DisputeId fromString(String text) {
        return new DisputeId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
