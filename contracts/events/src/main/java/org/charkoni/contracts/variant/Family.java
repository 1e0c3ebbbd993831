package org.charkoni.contracts.variant;

import static org.charkoni.contracts.variant.Seat.EAST;
import static org.charkoni.contracts.variant.Seat.NORTH;
import static org.charkoni.contracts.variant.Seat.SOUTH;
import static org.charkoni.contracts.variant.Seat.WEST;

import java.util.List;
import org.charkoni.contracts.json.Keyword;

/** Games that share their rules and differ only in options. */
public enum Family implements Keyword {
    PACHISI,
    CHAUPAR,
    SQUARE,
    PANCHA,
    LUDO;

    public List<Seat> orderOfPlay() {
        return switch (this) {
            case PACHISI, CHAUPAR, PANCHA -> List.of(SOUTH, EAST, NORTH, WEST);
            case SQUARE, LUDO -> List.of(SOUTH, WEST, NORTH, EAST);
        };
    }

    /** Whether opposite seats are partners whatever the options say. */
    boolean alwaysInPartnership() {
        return this == PACHISI || this == CHAUPAR;
    }
}
