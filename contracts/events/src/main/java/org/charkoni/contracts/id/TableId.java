package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names one table of one round. A round that is paired again has new tables. */
public record TableId(UUID value) implements Id {
    @JsonCreator
    public static TableId fromString(String text) {
        return new TableId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
