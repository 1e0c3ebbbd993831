package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Stands in the permanent topics for a name or a free text, which is kept where it can be erased. */
public record TextId(UUID value) implements Id {
    @JsonCreator
    public static TextId fromString(String text) {
        return new TextId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
