package org.charkoni.contracts.variant;

import java.util.Locale;
import org.charkoni.contracts.json.Keyword;

/** A place at the board. */
public enum Seat implements Keyword {
    SOUTH,
    EAST,
    NORTH,
    WEST;

    public Seat opposite() {
        return switch (this) {
            case SOUTH -> NORTH;
            case EAST -> WEST;
            case NORTH -> SOUTH;
            case WEST -> EAST;
        };
    }

    /** As in a sentence: "North". */
    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
