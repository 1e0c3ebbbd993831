package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a season. */
public record SeasonId(UUID value) implements Id {
    @JsonCreator
    public static SeasonId fromString(String text) {
        return new SeasonId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
