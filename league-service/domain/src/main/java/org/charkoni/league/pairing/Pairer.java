package org.charkoni.league.pairing;

import java.util.OptionalInt;

/** One format's way of pairing one field. */
interface Pairer {
    Pairing next();

    OptionalInt plannedRounds();
}
