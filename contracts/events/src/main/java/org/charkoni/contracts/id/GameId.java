package org.charkoni.contracts.id;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.UUID;

/** Names a game, and its stream in the games topic. */
public record GameId(UUID value) implements Id {
    @JsonCreator
    public static GameId fromString(String text) {
        return new GameId(Id.parse(text));
    }

    /** Both services work out a table's game from the table, so neither has to tell the other. */
    public static GameId of(TableId table) {
        return new GameId(Id.derive("game", table.toString()));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
