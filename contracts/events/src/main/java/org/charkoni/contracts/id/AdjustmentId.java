package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a penalty or a bonus in a tournament. */
public record AdjustmentId(UUID value) implements Id {
    @JsonCreator
    public static AdjustmentId fromString(String text) {
        return new AdjustmentId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
