package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a person in a club's roster. */
public record PlayerId(UUID value) implements Id {
    @JsonCreator
    public static PlayerId fromString(String text) {
        return new PlayerId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
