package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a club, and its stream in the league topic. */
public record ClubId(UUID value) implements Id {
    @JsonCreator
    public static ClubId fromString(String text) {
        return new ClubId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
