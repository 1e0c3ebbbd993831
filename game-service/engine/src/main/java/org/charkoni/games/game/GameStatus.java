package org.charkoni.games.game;

import org.charkoni.contracts.json.Keyword;

/** How far a game has got. Only a finished game gives a result. */
public enum GameStatus implements Keyword {
    PLAYING,
    FINISHED,
    /** Annulled by the arbiter. */
    VOID,
    /** Ended by the league, for good. */
    CLOSED,
    /** One of its records does not fit the game so far, so it cannot go on. */
    SET_ASIDE
}
