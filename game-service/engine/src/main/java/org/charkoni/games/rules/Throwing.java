package org.charkoni.games.rules;

/** Where a throw leaves the go. */
public enum Throwing {
    /** The seat must throw again before it moves. */
    GOES_ON,
    /** The seat may throw again, or stand on what it has. */
    MAY_GO_ON,
    /** The values are there to spend. */
    DONE,
    /** The turn is over at once. */
    TURN_LOST,
    /** The turn is over, and the pieces go back to where they stood before this run of like throws. */
    BAD_LUCK
}
