package org.charkoni.league.player;

import org.charkoni.contracts.json.Keyword;

/** How a table ended for one player. */
public enum Verdict implements Keyword {
    /** First, alone. */
    WON,
    /** First, with another side. */
    DRAWN,
    LOST,
    FORFEITED,
    /** Every other side forfeited. */
    WALKOVER
}
