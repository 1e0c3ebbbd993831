package org.charkoni.league.season;

import org.charkoni.contracts.json.Keyword;

/** What a place in a division's table leads to. */
public enum Zone implements Keyword {
    PROMOTION,
    STAY,
    RELEGATION,
    /** Level on everything with an entry on the other side of a line. */
    UNDECIDED
}
