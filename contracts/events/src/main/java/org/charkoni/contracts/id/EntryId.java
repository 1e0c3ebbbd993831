package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a person or a pair as entered in one tournament. */
public record EntryId(UUID value) implements Id {
    @JsonCreator
    public static EntryId fromString(String text) {
        return new EntryId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
