package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a tournament. */
public record TournamentId(UUID value) implements Id {
    @JsonCreator
    public static TournamentId fromString(String text) {
        return new TournamentId(Id.parse(text));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
